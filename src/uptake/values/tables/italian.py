"""Italian."""

_SMALL = """zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici
quindici sedici diciassette diciotto diciannove"""
_TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta"

WORDS = """
?1: un, uno, una, un'; ?6: sei; 2: un paio, un paio di; x12: dozzina; x100: cento, cent; x1000: mille, mila
x1000000: milione, milioni; point: virgola; word: grazie mille, mille grazie, per cento
monday: lunedì; tuesday: martedì; wednesday: mercoledì; thursday: giovedì; friday: venerdì; saturday: sabato
sunday: domenica; january: gennaio; february: febbraio; march: marzo; april: aprile; may: maggio
june: giugno; july: luglio; august: agosto; september: settembre; october: ottobre; november: novembre
december: dicembre; today: oggi; tomorrow: domani; overmorrow: dopodomani, dopo domani; yesterday: ieri
ereyesterday: l'altro ieri; tonight: stasera, stanotte, questa sera; tomorrow morning: domattina
this morning: stamattina, stamani, questa mattina; coming: prossimo, prossima; last: scorso, scorsa
this: questo, questa; next week: prossima settimana, settimana prossima, della prossima settimana
this week: questa settimana; last week: settimana scorsa, scorsa settimana; this month: questo mese
next month: prossimo mese, mese prossimo; morning: mattina, mattino; afternoon: pomeriggio; evening: sera
night: notte; noon: mezzogiorno; midnight: mezzanotte; breakfast: colazione; lunch: pranzo; dinner: cena
greeting: buona sera, buona notte, buon pomeriggio; half: mezza, mezzo, mezz'; quarter: quarto, un quarto
minus: meno; at: alle, all', le, alle ore, per le, verso le; from: dalle, dal, da; to: al, a
between: tra le, fra le; in: tra, fra; and: e, e le; or: o; for: per, in; of: di, del, della, d'; the: il, l'
1: l'una; ago: fa; seconds: secondi; minutes: minuto, minuti, min; hours: ora, ore; days: giorno, giorni
nights: notti
weeks: settimana, settimane; months: mese, mesi; years: anno, anni; am: am
people: persona, persone, ospiti, adulto, adulti, bambino, bambini; stars: stella, stelle
items: biglietti, posti, camere; dollars: dollaro, dollari; GBP: sterlina, sterline; CHF: franchi
cents: centesimi
"""

YES = "sì, certo, certamente, esatto, va bene, d'accordo, ok, okay, perfetto, giusto, volentieri, confermo"
NO = "no, assolutamente no, certo che no, per niente, non ancora, meglio di no, sbagliato"
NEITHER = "sì e no, sì o no"


def numbers() -> dict[str, int]:
    small = _SMALL.split()
    found = {word: value for value, word in enumerate(small)}
    for i, tens in enumerate(_TENS.split(), 2):
        found[tens] = i * 10
        found |= {(tens[:-1] if j in (1, 8) else tens) + small[j]: i * 10 + j for j in range(1, 10)}
    return found


def ordinals() -> dict[str, int]:
    return {"primo": 1}

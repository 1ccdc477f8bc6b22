"""German."""

_SMALL = """null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
sechzehn siebzehn achtzehn neunzehn"""
_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"

WORDS = """
?1: ein, eine, einen, einem, einer; 2: zwo, zu zweit; 3: zu dritt; 4: zu viert; 5: zu fünft; 6: zu sechst
x12: dutzend; x100: hundert; x1000: tausend; x1000000: million, millionen; point: komma
monday: montag; tuesday: dienstag; wednesday: mittwoch; thursday: donnerstag; friday: freitag
saturday: samstag, sonnabend; sunday: sonntag; january: januar, jänner; february: februar; march: märz, maerz
april: april; may: mai; june: juni; july: juli; august: august; september: september; october: oktober
november: november; december: dezember; today: heute; tomorrow: morgen; overmorrow: übermorgen, uebermorgen
yesterday: gestern; ereyesterday: vorgestern; this morning: heute morgen
coming: nächsten, nächster, naechsten, kommenden, kommender; last: letzten, letzter, vergangenen
this: diesen, dieser; next week: nächste woche, nächster woche, naechste woche, kommende woche
this week: diese woche, dieser woche; last week: letzte woche, letzter woche
next month: nächsten monat, nächsten monats; this month: diesen monat, dieses monats, diesen monats
morning: morgens, am morgen, früh, vormittag, vormittags; afternoon: nachmittag, nachmittags
evening: abend, abends; night: nacht, nachts; noon: mittag, mittags; midnight: mitternacht
breakfast: frühstück; lunch: mittagessen; dinner: abendessen; greeting: guten morgen, guten abend, gute nacht
oclock: uhr; halfto: halb; quarter: viertel; after: nach; before: vor; at: um, gegen; from: von, ab
till: bis; between: zwischen; and: und; or: oder; in: in; for: für; on: am, vom, zum; the: den, der, dem
half: halbe, halben; 1.5: anderthalb, eineinhalb
seconds: sekunden; minutes: minute, minuten, min; hours: stunde, stunden, std
days: tag, tage, tagen; nights: nächte, nächten, naechte; weeks: woche, wochen
months: monat, monate, monaten; years: jahr, jahre, jahren; old: alt; minus: minus
people: person, personen, leute, gäste, erwachsene, erwachsener, kind, kinder; stars: stern, sterne, sternen
items: karten, tickets, plätze, zimmer; dollars: dollar; pounds: pfund; CHF: franken; cents: cent
"""

YES = """ja!, jawohl!, jep, jo, genau, klar, sicher, gern, gerne, natürlich, richtig, stimmt, ok, okay,
einverstanden, in ordnung, passt, doch, auf jeden fall"""
NO = "nein!, nee!, nö, falsch, lieber nicht, auf keinen fall, natürlich nicht, sicher nicht, stimmt nicht"
NEITHER = "ja und nein, ja oder nein"


def numbers() -> dict[str, int]:
    small = _SMALL.split()
    found = {word: value for value, word in enumerate(small)}
    for i, tens in enumerate(_TENS.split(), 2):
        found[tens] = i * 10
        found |= {f"{unit}und{tens}": i * 10 + j for j, unit in enumerate(["ein", *small[2:10]], 1)}
    plain = str.maketrans({"ü": "ue", "ö": "oe", "ß": "ss"})
    return found | {word.translate(plain): value for word, value in found.items()}


def ordinals() -> dict[str, int]:
    stems = {word + ("t" if n < 20 else "st"): n for word, n in numbers().items() if 0 < n < 32}
    stems |= {"erst": 1, "dritt": 3, "siebt": 7, "acht": 8}
    return {stem + ending: n for stem, n in stems.items() for ending in ("e", "en", "er")}

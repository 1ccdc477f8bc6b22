"""French."""

_SMALL = """zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
dix-sept dix-huit dix-neuf"""
_TENS = {"vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60, "septante": 70}
_TENS |= {"quatre-vingt": 80, "quatre-vingts": 80, "huitante": 80, "nonante": 90}

WORDS = """
?1: un, une; ?9: neuf; x12: douzaine; x100: cent, cents; x1000: mille; x1000000: million, millions
point: virgule; word: mille mercis, merci mille fois, pour cent, quelqu'un, l'un, l'une, quoi de neuf
monday: lundi; tuesday: mardi; wednesday: mercredi; thursday: jeudi; friday: vendredi; saturday: samedi
sunday: dimanche; january: janvier; february: février; march: mars; april: avril; may: mai; june: juin
july: juillet; august: août; september: septembre; october: octobre; november: novembre; december: décembre
today: aujourd'hui; tomorrow: demain; overmorrow: après-demain, après demain; yesterday: hier
ereyesterday: avant-hier; tonight: ce soir, cette nuit; this morning: ce matin; this afternoon: cet après-midi
coming: prochain; last: dernier; this: ce; next week: la semaine prochaine; this week: cette semaine
last week: la semaine dernière; this month: ce mois, ce mois-ci; next month: mois prochain
morning: matin; afternoon: après-midi, l'après-midi; evening: soir, soirée; night: nuit; noon: midi
midnight: minuit; breakfast: petit déjeuner, petit-déjeuner; lunch: déjeuner; dinner: dîner
greeting: bonne nuit, bonne soirée; h: heure, heures; half: demi, demie
quarter: quart, le quart, un quart, un quart d'
minus: moins; to: à, au; about: vers; till: jusqu'à, jusqu'au; between: entre; and: et; or: ou; in: dans
during: pendant; for: pour; of: de, du, d'; the: le; before: il y a, avant; after: après; th: er, ème
seconds: secondes; minutes: minute, minutes, min; days: jour, jours; nights: nuits; weeks: semaine, semaines
months: mois; years: an, ans; people: personne, personnes, adulte, adultes, enfant, enfants
stars: étoile, étoiles; items: billets, places, chambres; dollars: dollar, dollars; CHF: francs
GBP: livres sterling; cents: centimes
"""

YES = """oui!, ouais!, d'accord, bien sûr, ok, okay, exactement, parfait, volontiers, c'est ça, tout à fait,
absolument, ça marche, entendu"""
NO = "non, pas du tout, bien sûr que non, absolument pas, pas encore, pas vraiment, jamais"
NEITHER = "oui et non, oui ou non"


def numbers() -> dict[str, int]:
    small = _SMALL.split()
    found = {word: value for value, word in enumerate(small)} | _TENS
    for tens, value in _TENS.items():
        for j in range(1, 20 if tens in ("soixante", "quatre-vingt") else 10):
            found[f"{tens}-{small[j]}"] = value + j
        found[f"{tens}-et-un"] = found[f"{tens}-et-une"] = value + 1
    found["soixante-et-onze"] = 71
    return found | {word.replace("-", " "): value for word, value in found.items()}


def ordinals() -> dict[str, int]:
    return {"premier": 1}

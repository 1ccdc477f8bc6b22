"""Spanish."""

_SMALL = """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
diecisiete dieciocho diecinueve"""
_TENS = "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa"
_HUNDREDS = "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient"

WORDS = """
?1: un, uno, una; 2: un par, un par de; x12: docena; x100: cien, ciento; x1000: mil
x1000000: millón, millones; point: coma; word: mil gracias, por ciento
monday: lunes; tuesday: martes; wednesday: miércoles; thursday: jueves; friday: viernes; saturday: sábado
sunday: domingo; january: enero; february: febrero; march: marzo; april: abril; may: mayo; june: junio
july: julio; august: agosto; september: septiembre, setiembre; october: octubre; november: noviembre
december: diciembre; today: hoy; tomorrow: mañana; overmorrow: pasado mañana; yesterday: ayer, anoche
ereyesterday: anteayer, antes de ayer; tonight: esta noche; this morning: esta mañana
this afternoon: esta tarde; coming: próximo, que viene; last: pasado; this: este
next week: la próxima semana, la semana que viene, la semana próxima; this week: esta semana
last week: la semana pasada; this month: este mes; next month: próximo mes, mes que viene
morning: de la mañana, por la mañana, en la mañana, de la madrugada; night: noche
afternoon: de la tarde, por la tarde, en la tarde; evening: de la noche, por la noche, en la noche
noon: mediodía; midnight: medianoche; breakfast: desayuno, desayunar; lunch: almuerzo, almorzar
dinner: cena, cenar; half: media, medio; quarter: cuarto, un cuarto; minus: menos; oclock: en punto
at: a las, a la, las, para las, sobre las; from: desde, desde las, de las; to: a, al; till: hasta, hasta las
between: entre, entre las; and: y, y las; or: o; in: en, dentro de; for: para, por, durante; of: de, del
the: el, el día; before: hace; seconds: segundos; minutes: minuto, minutos, min; hours: hora, horas
days: día, días; nights: noches; weeks: semana, semanas; months: mes, meses; years: año, años; am: am
people: persona, personas, adulto, adultos, niño, niños, huéspedes; stars: estrella, estrellas
items: entradas, billetes, boletos, habitaciones; dollars: dólar, dólares; pounds: libra, libras
pesos: peso, pesos; cents: céntimos, centavos
"""

YES = """sí, claro, claro que sí, vale, de acuerdo, por supuesto, correcto, exacto, perfecto, ok, okay, dale,
está bien, eso es"""
NO = "no, claro que no, por supuesto que no, para nada, todavía no, mejor no, de ninguna manera, incorrecto"
NEITHER = "sí y no, sí o no"


def numbers() -> dict[str, int]:
    small = _SMALL.split()
    units = {word: value for value, word in enumerate(small[1:10], 1)} | {"un": 1, "una": 1}
    found = {word: value for value, word in enumerate(small)}
    for i, tens in enumerate(_TENS.split(), 2):
        found[tens] = i * 10
        found |= {("veinti" if i == 2 else f"{tens} y ") + unit: i * 10 + j for unit, j in units.items()}
    for i, stem in enumerate(_HUNDREDS.split(), 2):
        found[f"{stem}os"] = found[f"{stem}as"] = i * 100
    return found


def ordinals() -> dict[str, int]:
    return {"primero": 1}

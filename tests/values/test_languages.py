from datetime import datetime

import pytest

from uptake.values.readers import read_values

WEDNESDAY = datetime(2027, 1, 6, 18)


@pytest.mark.parametrize(
    ("language", "text", "kind", "said", "value"),
    [
        ("de", "eine Person", "number", "eine", 1),
        ("de", "fu\u0308nfundzwanzig", "number", "fu\u0308nfundzwanzig", 25),
        ("de", "zweihundertfünfzig Euro", "money", "zweihundertfünfzig Euro", "250 EUR"),
        ("de", "1.200,50 €", "money", "1.200,50 €", "1200.50 EUR"),
        ("de", "morgen Abend um halb acht", "time", "halb acht", "19:30"),
        ("de", "um 7 am Freitag", "time", "7", "19:00"),
        ("de", "um 19 Uhr 30", "time", "19 Uhr 30", "19:30"),
        ("de", "am 3. März", "date", "3. März", "2027-03-03"),
        ("de", "am 3.4. bitte", "date", "3.4.", "2027-04-03"),
        ("de", "anderthalb Stunden", "duration", "anderthalb Stunden", "PT1H30M"),
        ("it", "per sei persone", "number", "sei", 6),
        ("it", "centottanta", "number", "centottanta", 180),
        ("it", "alle sette e mezza di sera", "time", "sette e mezza di sera", "19:30"),
        ("it", "venerdì prossimo", "date", "venerdì prossimo", "2027-01-08"),
        ("es", "treinta y cinco", "number", "treinta y cinco", 35),
        ("es", "mañana a las seis de la mañana", "time", "seis de la mañana", "06:00"),
        ("es", "mañana a las seis de la mañana", "date", "mañana", "2027-01-07"),
        ("es", "el 3 de marzo de 2028", "date", "3 de marzo de 2028", "2028-03-03"),
        ("es", "hace dos días", "date", "hace dos días", "2027-01-04"),
        ("fr", "quatre-vingt-dix-sept", "number", "quatre-vingt-dix-sept", 97),
        ("fr", "1\u202f200,50 €", "money", "1\u202f200,50 €", "1200.50 EUR"),
        ("fr", "à sept heures moins le quart", "time", "sept heures moins le quart", "18:45"),
        ("fr", "dans deux heures", "time", "dans deux heures", "20:00"),
        ("fr", "pendant un quart d'heure", "duration", "un quart d'heure", "PT15M"),
        ("fr", "le 1er mars", "date", "1er mars", "2027-03-01"),
        ("zh", "我们两位", "number", "两", 2),
        ("zh", "两百五", "number", "两百五", 250),
        ("zh", "一万零二百零五", "number", "一万零二百零五", 10205),
        ("zh", "订晚上七点半的", "time", "晚上七点半", "19:30"),
        ("zh", "中午十二点三刻", "time", "中午十二点三刻", "12:45"),
        ("zh", "下周五七点", "date", "下周五", "2027-01-15"),
        ("zh", "看一下周五", "date", "周五", "2027-01-08"),
        ("zh-CN", "3月5号出发", "date", "3月5号", "2027-03-05"),
        ("zh", "二〇二八年三月五日", "date", "二〇二八年三月五日", "2028-03-05"),
        ("zh", "大概五十块吧", "money", "五十块", "50 CNY"),
        ("zh", "一个半小时", "duration", "一个半小时", "PT1H30M"),
        ("nl", "om 19:30", "time", "19:30", "19:30"),
        ("nl", "op 3-4-2027", "date", "3-4-2027", "2027-04-03"),
        ("ja", "¥1,200です", "money", "¥1,200", "1200 JPY"),
    ],
)
def test_a_reading(language, text, kind, said, value):
    found = [r for r in read_values(text, WEDNESDAY, language) if r.kind == kind]
    assert [(text[r.start : r.end], r.value) for r in found] == [(said, value)]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Guten Morgen, ein Tisch bitte"),
        ("it", "sei sicuro? grazie mille"),
        ("es", "una mesa con vistas al mar"),
        ("fr", "mon four est neuf"),
        ("zh", "十分感谢，我们一起去四川，便宜一点，第二个"),
        ("pl", "ten pan"),
    ],
)
def test_ordinary_words_are_nothing(language, text):
    assert read_values(text, WEDNESDAY, language) == []

import pytest

from uptake.values.readers import yes_or_no

CASES = {
    "en": (
        "yep|YES|sure, go ahead|um, yeah I think so|That’s right.|yesss|yes, no parking|ok thanks|👍",
        "no thanks|Nope|no, make it five|no that 's all|not really|absolutely not|okay, no|I don't think so",
        "|no idea|no problem|no parking|no-one|not sure|right now|I don't know|yes and no|yesterday|n/a",
    ),
    "de": ("ja bitte|genau", "nein danke|lieber nicht", "keine Ahnung|yes"),
    "it": ("sì|va bene", "no grazie", "si trova in centro?"),
    "es": ("sí quiero|vale", "no, gracias", "si hay mesa|no sé"),
    "fr": ("oui merci|d'accord", "non merci", "non-fumeur"),
    "zh": ("好的我要两张|对", "不用了谢谢|不是", "不知道|好像不行|对不起"),
}


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        (language, text, answer)
        for language, groups in CASES.items()
        for texts, answer in zip(groups, (True, False, None), strict=True)
        for text in texts.split("|")
    ],
)
def test_yes_no_or_neither(language, text, answer):
    assert yes_or_no(text, language) is answer

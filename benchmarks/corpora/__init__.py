"""Published corpora as Uptake's own types. Every function takes the folder that holds the corpora."""

from benchmarks.corpora.acts import dailydialog, mrda, swda
from benchmarks.corpora.intents import banking77, clinc150, clinc150_domains, smp2017, snips
from benchmarks.corpora.meetings import ami, qmsum
from benchmarks.corpora.services import multiwoz, sgd
from benchmarks.corpora.state import multiwoz_few, multiwoz_states, sgd_states, sgd_x, snips_spans, woz_states
from benchmarks.corpora.topics import bangor_topics, cabnc_topics, dialseg711, superdialseg, tiage

__all__ = [
    "ami",
    "bangor_topics",
    "banking77",
    "cabnc_topics",
    "clinc150",
    "clinc150_domains",
    "dailydialog",
    "dialseg711",
    "mrda",
    "multiwoz",
    "multiwoz_few",
    "multiwoz_states",
    "qmsum",
    "sgd",
    "sgd_states",
    "sgd_x",
    "smp2017",
    "snips",
    "snips_spans",
    "superdialseg",
    "swda",
    "tiage",
    "woz_states",
]

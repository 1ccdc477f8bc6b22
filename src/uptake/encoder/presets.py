"""The encoders that have a name, and which one a language needs."""

PRESETS = {
    "english": "sentence-transformers/all-MiniLM-L6-v2",
    "multilingual": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "accurate": "sentence-transformers/all-mpnet-base-v2",
}


def preset_for(language: str | None) -> str:
    """The preset for a language written as "en", "en-GB", "zh_CN" or "English"."""
    code = (language or "en").strip().lower().replace("_", "-").split("-")[0]
    return "english" if code in ("en", "eng", "english") else "multilingual"

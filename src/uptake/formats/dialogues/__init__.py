"""Task dialogues with state labels, in the layouts that their corpora were published in."""

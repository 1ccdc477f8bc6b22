"""How each bundled model is made: `python -m recipes TASK --data DIR --encoder PRESET`."""

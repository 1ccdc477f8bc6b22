"""Making models from labelled conversations. Only `network` and `loop` need PyTorch."""

"""A cache and a data folder of a test's own, which go together as a machine's do."""


def own_folders(cache):
    return {"TFCERT_CACHE": str(cache), "TFCERT_DATA": f"{cache}/data"}


def use_folders(monkeypatch, cache):
    for name, value in own_folders(cache).items():
        monkeypatch.setenv(name, value)

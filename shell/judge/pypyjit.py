"""Stands in for PyPy's module of this name, whose hints mean nothing to another Python."""


def set_param(*_settings: object, **_named: object) -> None:
    pass

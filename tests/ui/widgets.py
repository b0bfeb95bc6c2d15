def named(app, name):
    """The widget that stands for a control now. Its key changes whenever it is replaced."""
    key = app.session_state["widgets"][name].key
    return next(node for node in app if getattr(node, "key", None) == key)

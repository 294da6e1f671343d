"""A client's side of the live socket's patches, written from docs/api.md."""


def patched(old, patch):
    if isinstance(patch, list):
        return patch[0]
    if not isinstance(patch, dict):
        return patch
    if isinstance(old, list):
        items = old[patch.get("shift", 0) :]
        for index in sorted(int(key) for key in patch if key != "shift"):
            assert index <= len(items)
            items[index : index + 1] = [patched((items[index:] or [None])[0], patch[str(index)])]
        return items
    changed = {key: patched(old.get(key), change) for key, change in patch.items() if change != []}
    return {key: value for key, value in old.items() if key not in patch} | changed

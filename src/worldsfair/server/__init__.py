"""HTTP and WebSocket routes over the tables, and the web client's files."""

import warnings

# ReadOnly is in the shapes for mypy's sake. Pydantic only describes them, and has nothing to protect.
warnings.filterwarnings("ignore", r"Item '\w+' on TypedDict class .* `ReadOnly`", UserWarning)

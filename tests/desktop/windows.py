"""What the X server and the window manager say about a top-level window."""

from dataclasses import dataclass

from Xlib import X


@dataclass(frozen=True)
class Window:
    """One managed window at one moment. Positions are screen pixels, without the frame."""

    id: int
    role: str
    title: str
    pid: int | None
    x: int
    y: int
    width: int
    height: int
    # _NET_WM_STATE, shortened: "above", "hidden", "skip_taskbar", "maximized_vert"...
    states: frozenset[str]
    viewable: bool
    # Place in the stack, counted from the bottom.
    stacking: int

    @property
    def minimised(self):
        return "hidden" in self.states

    @property
    def on_top(self):
        return "above" in self.states

    @property
    def box(self):
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2

    def at(self, x, y):
        """The screen position of a point inside the window."""
        return self.x + x, self.y + y


def read_property(connection, window, name):
    found = window.get_full_property(connection.get_atom(name), X.AnyPropertyType)
    return found.value if found else b""


def describe(connection, window_id, stacking):
    window = connection.create_resource_object("window", window_id)

    def read(name):
        return read_property(connection, window, name)

    size = window.get_geometry()
    corner = connection.screen().root.translate_coords(window, 0, 0)
    states = (connection.get_atom_name(atom) for atom in read("_NET_WM_STATE"))
    return Window(
        id=window_id,
        role=read("WM_WINDOW_ROLE").decode(),
        title=read("_NET_WM_NAME").decode(),
        pid=next(iter(read("_NET_WM_PID")), None),
        x=corner.x,
        y=corner.y,
        width=size.width,
        height=size.height,
        states=frozenset(name.removeprefix("_NET_WM_STATE_").lower() for name in states),
        viewable=window.get_attributes().map_state == X.IsViewable,
        stacking=stacking,
    )

"""What the X server and the window manager say about a top-level window."""

from dataclasses import dataclass
from functools import lru_cache

from Xlib import X
from Xlib.protocol.event import ClientMessage

# In units of four bytes.
LONGEST_PROPERTY = 1 << 20
EVERY_WORKSPACE = 0xFFFFFFFF


@dataclass(frozen=True)
class Window:
    """One window at one moment. Positions are screen pixels, without the frame."""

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
    # _NET_WM_ALLOWED_ACTIONS, likewise: "close", "minimize"...
    actions: frozenset[str]
    viewable: bool
    # Place in the stack, counted from the bottom.
    stacking: int
    # How thick its frame is: left, right, top and bottom.
    frame: tuple[int, int, int, int]
    # The window manager has no say in it, so it is over every workspace and has no frame.
    unmanaged: bool
    workspace: int | None

    @property
    def minimised(self):
        return "hidden" in self.states

    @property
    def on_top(self):
        return "above" in self.states or self.unmanaged

    @property
    def on_every_workspace(self):
        return self.workspace == EVERY_WORKSPACE or self.unmanaged

    @property
    def framed_box(self):
        left, right, top, bottom = self.frame
        x, y, far_x, far_y = self.box
        return x - left, y - top, far_x + right, far_y + bottom

    @property
    def box(self):
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def title_bar(self):
        return self.x + self.width // 2, self.y - 10

    def at(self, x, y):
        """The screen position of a point inside the window."""
        return self.x + x, self.y + y


def read_property(connection, window, name):
    """In one request. `get_full_property` makes two, and fails if it shrinks between them."""
    found = window.get_property(connection.get_atom(name), X.AnyPropertyType, 0, LONGEST_PROPERTY)
    return found.value if found else b""


def managed(connection):
    """The ids of the windows that the window manager has taken on, bottom first."""
    root = connection.screen().root
    # Sway leaves windows that have gone in the second list.
    present = set(read_property(connection, root, "_NET_CLIENT_LIST"))
    stack = read_property(connection, root, "_NET_CLIENT_LIST_STACKING")
    return [each for each in stack if each in present]


def request(connection, window_id, name, *values):
    """Ask something of the window manager."""
    data = 32, [*values, 0, 0, 0, 0][:5]
    message = ClientMessage(window=window_id, client_type=connection.get_atom(name), data=data)
    mask = X.SubstructureRedirectMask | X.SubstructureNotifyMask
    connection.screen().root.send_event(message, mask)
    connection.sync()


@lru_cache(maxsize=64)
def atom_name(connection, atom):
    return connection.get_atom_name(atom)


def role_of(connection, window_id):
    window = connection.create_resource_object("window", window_id)
    return read_property(connection, window, "WM_WINDOW_ROLE").decode()


def frame_around(window, size):
    """For a window manager that does not say."""
    tree = window.query_tree()
    if tree.parent == tree.root:
        return 0, 0, 0, 0
    outer = tree.parent.get_geometry()
    return size.x, outer.width - size.width - size.x, size.y, outer.height - size.height - size.y


def describe(connection, window_id, stacking):
    window = connection.create_resource_object("window", window_id)

    def read(name):
        return read_property(connection, window, name)

    def shortened(name, prefix):
        names = (atom_name(connection, atom) for atom in read(name))
        return frozenset(each.removeprefix(prefix).lower() for each in names)

    size, attributes = window.get_geometry(), window.get_attributes()
    corner = connection.screen().root.translate_coords(window, 0, 0)
    return Window(
        id=window_id,
        role=role_of(connection, window_id),
        title=read("_NET_WM_NAME").decode(),
        pid=next(iter(read("_NET_WM_PID")), None),
        x=corner.x,
        y=corner.y,
        width=size.width,
        height=size.height,
        states=shortened("_NET_WM_STATE", "_NET_WM_STATE_"),
        actions=shortened("_NET_WM_ALLOWED_ACTIONS", "_NET_WM_ACTION_"),
        viewable=attributes.map_state == X.IsViewable,
        stacking=stacking,
        frame=tuple(read("_NET_FRAME_EXTENTS")) or frame_around(window, size),
        unmanaged=bool(attributes.override_redirect),
        workspace=next(iter(read("_NET_WM_DESKTOP")), None),
    )

from operator import attrgetter

import pytest

import tweenery as tw

ft = pytest.importorskip("flet", exc_type=ImportError)


@pytest.mark.parametrize(
    ("start", "end", "middle"),
    [
        ("#ff000000", "#ffff0000", "#800000"),
        ("#000000", "#FF0000", "#800000"),
        ("#80ff0000", "#00ff0000", "#40ff0000"),
        ("0xff0000ff", "rgb(255 0 0)", "#800080"),
        (ft.Colors.TRANSPARENT, ft.Colors.WHITE, "#80ffffff"),
        (
            ft.Colors.with_opacity(0.2, "#0000ff"),
            ft.Colors.with_opacity(0.6, "#0000ff"),
            "#660000ff",
        ),
    ],
)
def test_a_colour_has_its_alpha_first(start, end, middle):
    box = ft.Container(bgcolor=start, shadow=ft.BoxShadow(color=start))
    text = ft.Text(color=start, style=ft.TextStyle(decoration_color=start))
    tw.to(box, {"bgcolor": end, "shadow.color": end}, 1)
    tw.to(text, {"color": end, "style.decoration_color": end}, 1)
    tw.update(0.5)
    assert {box.bgcolor, box.shadow.color, text.color, text.style.decoration_color} == {middle}


def test_a_colour_whose_value_is_not_known_is_refused():
    with pytest.raises(ValueError, match="only Flet's client knows the colour 'red'"):
        tw.to(ft.Container(bgcolor="#000000"), {"bgcolor": ft.Colors.RED})
    with pytest.raises(TypeError, match="no single colour to start from"):
        tw.to(ft.Container(), {"bgcolor": "#000000"})


def test_the_programs_own_colour_is_css():
    @ft.control
    class Badge(ft.Container):
        team_color: str = "#ff000000"

    badge = Badge()
    tw.to(badge, {"team_color": "#ff0000ff"}, 1)
    tw.update(0.5)
    assert badge.team_color == "#ff000080"


@pytest.fixture
def page():
    """The page of a real session. `page.sent()` updates it, and gives what its client is told."""
    from flet.controls.base_control import BaseControl
    from flet.messaging.connection import Connection
    from flet.messaging.protocol import configure_encode_object_for_msgpack
    from flet.messaging.session import Session
    from flet.pubsub.pubsub_hub import PubSubHub
    from msgpack import packb, unpackb

    encode, messages = configure_encode_object_for_msgpack(BaseControl), []

    class Recording(Connection):
        def send_message(self, message):
            messages.append(unpackb(packb(message.body, default=encode), strict_map_key=False))

    def sent():
        messages.clear()
        session.page.update()
        return [change[2:] for message in messages for change in message["patch"][1:]]

    connection = Recording()
    connection.pubsubhub = PubSubHub()
    session = Session(connection)
    packb(session.get_page_patch(), default=encode)
    session.page.sent = sent
    return session.page


def card():
    return ft.Container(
        ft.Slider(value=5, min=0, max=10),
        width=50,
        bgcolor="#000000",
        offset=ft.Offset(0, 0),
        rotate=ft.Rotate(0),
        padding=ft.Padding.all(4),
        shadow=ft.BoxShadow(blur_radius=2, color="#000000"),
    )


@pytest.mark.parametrize(
    ("path", "end"),
    [
        *[("width", 80), ("opacity", 0), ("bgcolor", "#80ff0000"), ("content.value", 10)],
        *[("offset.x", 1), ("rotate.angle", 2), ("padding.left", 9)],
        *[("shadow.blur_radius", 9), ("shadow.color", "#00ff00")],
    ],
)
def test_the_client_is_told_what_an_assignment_would_tell_it(page, path, end):
    page.add(ours := card(), theirs := card())
    tw.to(ours, {path: end}, 1, ease="back.out")
    for _ in range(5):
        tw.update(0.2)
        page.sent()  # An overshoot must pass Flet's own checks.
    tw.to(ours, {path: attrgetter(path)(theirs)}).complete()
    page.sent()
    tw.to(ours, {path: end}).complete()
    told = page.sent()
    holder, _, name = path.rpartition(".")
    setattr(attrgetter(holder)(theirs) if holder else theirs, name, end)
    assert told == page.sent() == [[name, end]]


def test_a_control_of_flet_0_28_has_its_alpha_first_too():
    """Its controls are of another base class, and no dataclasses."""
    control = type("Control", (), {"__module__": "flet.core.control", "bgcolor": "#ff000000"})()
    tw.to(control, {"bgcolor": "#ff0000ff"}, 1, ease="linear").seek(0.5)
    assert control.bgcolor == "#000080"

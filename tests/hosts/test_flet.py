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

import pytest

import tweenery as tw

tk = pytest.importorskip("tkinter", exc_type=ImportError)
ctk = pytest.importorskip("customtkinter", exc_type=ImportError)


@pytest.fixture
def root(engine):
    ctk.set_appearance_mode("light")
    try:
        root = ctk.CTk()
    except tk.TclError as error:
        pytest.skip(f"Tk needs a display: {error}")
    root.geometry("240x160")
    yield root
    engine.reset()
    ctk.set_widget_scaling(1)
    ctk.set_window_scaling(1)
    for call in root.tk.splitlist(root.tk.call("after", "info")):
        root.tk.call("after", "cancel", call)
    root.destroy()


PAIR = ("#c03070", "navy")


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("CTkButton", {"fg_color": PAIR, "corner_radius": 14, "border_width": 3, "width": 90}),
        ("CTkButton", {"fg_color": "transparent", "text_color": "black"}),
        ("CTkLabel", {"fg_color": "red", "text_color": PAIR, "height": 50}),
        ("CTkFrame", {"fg_color": PAIR, "bg_color": "red", "corner_radius": 30}),
        ("CTkSwitch", {"button_color": PAIR, "switch_width": 60, "border_color": "red"}),
        ("CTkSlider", {"progress_color": PAIR, "button_length": 20}),
        ("CTkScrollableFrame", {"fg_color": PAIR, "width": 90, "scrollbar_button_color": "red"}),
    ],
)
def test_options_draw_as_configure_does(root, screen, draws_like_its_setter, name, values):
    def make():
        for child in root.winfo_children():
            child.place_forget()
        widget = getattr(ctk, name)(root)
        widget.place(x=5, y=5)
        return widget

    draws_like_its_setter(make, lambda _: screen(root), values, lambda new: new.configure(**values))


def test_the_light_and_the_dark_colour_blend_apart(root):
    button = ctk.CTkButton(root, fg_color=("white", "black"))
    tw.to(button, {"fg_color": ("red", "rgb(0 0 255)")}, 1)
    tw.update(0.5)
    assert button.cget("fg_color") == ("#ff8080", "#000080")
    tw.to(button, {"fg_color": (0, 255, 0)}).complete()
    assert button.cget("fg_color") == "#00ff00"


def test_a_pair_blends_in_oklab_as_each_colour_does(root):
    button = ctk.CTkButton(root, fg_color=("#ffffff", "#000000"))
    tw.to(button, {"fg_color": "#ff0000"}, 1, mix=tw.mix.oklab)
    tw.update(0.5)
    alone = [tw.mix.oklab(start, "#ff0000", 0.5) for start in ("#ffffff", "#000000")]
    assert button.cget("fg_color") == tuple(alone)


def test_transparent_is_the_colour_behind(root):
    root.configure(fg_color=("white", "black"))
    label, box = ctk.CTkLabel(root), ctk.CTkCheckBox(root)
    tw.to(label, {"fg_color": "red"}, 1)
    tw.update(0.5)
    assert label.cget("fg_color") == ("#ff8080", "#800000")
    for widget in (label, box):
        tw.to(widget, {"fg_color": "transparent"}).complete()
    assert (label.cget("fg_color"), box.cget("fg_color")) == ("transparent", ("#ffffff", "#000000"))


def test_a_flash_gives_the_themes_colours_back(root):
    button = ctk.CTkButton(root, fg_color=("gray75", "gray25"))
    for target in (button, root):
        before = target.cget("fg_color")
        tw.to(target, {"fg_color": "white"}, 1, loop_type="yoyo")
        for _ in range(4):
            tw.update(0.5)
        assert target.cget("fg_color") == before


@pytest.mark.parametrize("end", ["blurple", "#ff000080", "rgb(0 0 0 / 50%)", ("red",) * 3, 7])
def test_what_is_no_colour_is_refused(root, end):
    with pytest.raises(ValueError, match="colour"):
        tw.to(ctk.CTkButton(root), {"fg_color": end})


@pytest.mark.parametrize("scaling", [1.25, 2])
def test_distances_are_in_its_own_units(root, scaling):
    ctk.set_widget_scaling(scaling)
    button, twin = ctk.CTkButton(root), ctk.CTkButton(root, width=100)
    button.place(x=3, y=7, anchor="n")
    twin.place(x=53, y=7, anchor="n")
    tw.to(button, {"x": 103, "width": 60}, 1)
    tw.update(0.5)
    for scale in (scaling, 1):  # A change of scaling places each widget again.
        ctk.set_widget_scaling(scale)
        root.update()
        assert button.winfo_geometry() == twin.winfo_geometry()


def test_a_scaled_window_resizes_in_its_own_units(root):
    root.update()
    ctk.set_window_scaling(2)
    root._set_scaled_min_max()  # It pins its size for a second after a change of scaling.
    tw.to(root, {"width": 340}, 1)
    tw.update(0.5)
    root.update()
    assert (root.winfo_width(), root.winfo_height()) == (580, 320)


def test_text_values_fonts_and_images(root):
    from PIL import Image

    level, text = tk.DoubleVar(root, 0), tk.StringVar(root, "")
    bar, slider = ctk.CTkProgressBar(root), ctk.CTkSlider(root, to=10, variable=level)
    face, image = ctk.CTkFont(size=10), ctk.CTkImage(Image.new("RGB", (4, 4)), size=(10, 10))
    label, linked = ctk.CTkLabel(root, text="", font=face), ctk.CTkLabel(root, textvariable=text)
    bar.set(0)
    for target, values in [(bar, {"value": 1}), (slider, {"value": 5})]:
        tw.to(target, values, 1)
    for target, size in [(face, 20), (image, (30, 21))]:
        tw.to(target, {"size": size}, 1)
    for target in (label, linked):
        tw.to(target, {"text": "abcd"}, 1, mix=tw.mix.text)
    tw.update(0.5)
    assert (bar.get(), level.get(), label.cget("text"), text.get()) == (0.5, 2.5, "ab", "ab")
    assert (face.cget("size"), image.cget("size")) == (15, (20, 16))


def test_a_tab_views_buttons_change_colour(root):
    tabs = ctk.CTkTabview(root, segmented_button_selected_color="black")
    tw.to(tabs, {"segmented_button_selected_color": "red"}).complete()
    assert tabs._segmented_button.cget("selected_color") == "#ff0000"


def test_its_corners_follow_a_plain_parents_colour(root):
    frame = tk.Frame(root, bg="black")
    button = ctk.CTkButton(frame)
    tw.to(frame, {"bg": "red"}).complete()
    assert button.cget("bg_color") == "#ff0000"


def test_what_can_have_no_effect_is_refused(root):
    frame = ctk.CTkFrame(root)
    ctk.CTkLabel(frame).pack()
    with pytest.raises(TypeError, match=r"pack_propagate\(False\)"):
        tw.to(frame, {"width": 9})
    with pytest.raises(TypeError, match="only when the widget is made"):
        tw.to(ctk.CTkScrollbar(root), {"minimum_pixel_length": 9})
    with pytest.raises(AttributeError, match="did you mean 'fg_color'"):
        tw.to(frame, {"fg_colour": "red"})


def test_the_programs_own_name_wins_and_destruction_is_quiet(root):
    button = ctk.CTkButton(root, corner_radius=6)
    button.corner_radius = 0.0
    tween = tw.to(button, {"corner_radius": 1, "fg_color": "red"}, 1, loops=-1)
    tw.update(0.5)
    assert (button.corner_radius, button.cget("corner_radius")) == (0.5, 6)
    button.destroy()
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE

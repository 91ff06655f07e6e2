"""What must work wherever tweenery is shipped. `frozen` and `pyodide` run it."""

import tweenery as tw

point = {"x": 0, "y": 0, "z": 0}

tw.to(point, {"x": 8}, 1, ease="cubic-bezier(0.25, 0.25, 0.75, 0.75)")
tw.update(0.5)
assert abs(point["x"] - 4) < 1e-6, point

show = tw.timeline(keep=True)
show.add(tw.to(point, {"y": 10}, 1, ease="linear")).add(tw.to(point, {"y": 0}, 1, ease="linear"))
tw.update(1.5)
assert point["y"] == 5, point
show.seek(0.25).kill()
assert point["y"] == 2.5, point


async def script():
    await tw.wait(1)
    point["reason"] = await tw.to(point, {"z": 3}, 1)


task = tw.spawn(script())
for _ in range(5):
    tw.update(1)
assert (task.done, point["z"], point["reason"]) == (True, 3, tw.Reason.COMPLETED), point

# Each of these loads a module on first use.
pixel = bytearray(1)
tw.to(pixel, {0: 300}, 1)
tw.to(point, {tw.Property(lambda it: it["x"], lambda it, x: it.update(x=x)): 0}, 1)
tw.update(1)
assert (pixel[0], point["x"]) == (255, 0), (pixel, point)
strip = bytearray(4)
tw.array(memoryview(strip)[::2], 300, 1, delay=[0, 0.5], ease="linear")
tw.update(1)
assert list(strip) == [255, 0, 150, 0], strip
hero = tw.stats.Actor()
hero.stat("x")
tw.stats.Dash(hero, "x", 5, 1).play(1)
tw.update(1)
assert hero["x"].value == 5, hero["x"]
assert tw.mix.color("black", "hsl(120 100% 25%)", 1) == "#008000"
assert tw.mix.text("", "e\u0301a", 0.5) == "e\u0301"
message = ""
try:
    tw.to(point, {"x": 1}, ease="bonce.out")
except ValueError as error:
    message = str(error)
assert "bounce.out" in message, message

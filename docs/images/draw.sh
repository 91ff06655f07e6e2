#!/bin/sh
# Draws the pictures that tweenery's own tools make.
set -e
images=$(dirname "$0")
python -m tweenery ease -o "$images/eases.png"
python -m tweenery ease -o "$images/css-eases.png" \
    "cubic-bezier(.7,-.6,.3,1.6)" "steps(5, jump-both)" "linear(0, .5 25% 75%, 1)"
python "$images/motion.py"
python "$images/springs.py"
python "$images/examples.py"
python "$images/cookbook_games.py"
python "$images/cookbook_interfaces.py"
python -m tweenery demo --gif "$images/demo.gif"
# The example on the page saves the chart.
sed -n '/^```python/,/^```$/{/^```/!p;}' "$images/../tools.md" | (cd "$images" && python -)

"""A toast slides in over a progress bar, and then the window closes. Needs PySide6."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar, QWidget

import tweenery as tw

app = QApplication([])
window = QWidget(windowTitle="Saving")
window.resize(360, 200)
bar = QProgressBar(window)
bar.setGeometry(30, 40, 300, 28)
toast = QLabel("Saved", window, alignment=Qt.AlignmentFlag.AlignCenter)
toast.setStyleSheet("background: #2a9d8f; color: white; border-radius: 8px; font-size: 18px")
toast.setGeometry(100, 200, 160, 44)

tw.attach(app)
tw.sequence(
    tw.to(bar, {"value": 100}, 1, ease="cubic.in_out"),
    tw.to(toast, {"y": 120}, 0.5, ease="back.out"),
    1.5,  # The timer sleeps through this.
    tw.to(toast, {"opacity": 0}, 0.4),
    window.close,
)
window.show()
app.exec()

"""How Qt's own widgets look. The theme fills in the colours and sizes.

Everywhere, gold means chosen and a cyan ring means keyboard focus.
"""

from string import Template

TONE_RULES = Template("""
$button { background: $fill; color: $ink; border: 1px solid $rim; }
$button:hover { background: $hovered; }
$button:pressed { background: $pressed; }
""")

STYLE_SHEET = Template("""
QPushButton { border-radius: 7px; padding: 7px 16px; outline: none; }
/* Naming the parent ranks these states above every tone. */
QWidget QPushButton:checked { border: 3px solid $gold; padding: 5px 14px; }
QWidget QPushButton:focus { border: 3px solid $magic; padding: 5px 14px; }
QWidget QPushButton:disabled { background: $ground; color: $quiet; border: 1px dashed $edge; }

QToolButton { background: $control; border: 2px solid $control; border-radius: 6px; padding: 3px; }
QToolButton:hover { border-color: $edge; }
QToolButton:checked { border-color: $gold; }
QToolButton:focus { border-color: $magic; }

Label[look="quiet"] { color: $quiet; font-size: $quiet_size; }
Label[look="warning"] { color: $warning; }
Label[look="notice"] { color: $gold; }
Label[look="heading"], Label[look="title"] {
    color: $gold; font-family: $serifs; font-weight: bold; font-size: $heading_size;
}
Label[look="title"] { font-size: $title_size; }

Panel, QTabWidget::pane, QGroupBox {
    background: $panel; border: 2px solid $lead; border-radius: 9px;
}
Panel[sunken="true"] { background: $ground; }
QGroupBox { margin-top: 1.4em; padding: 6px; }
QGroupBox::title { subcontrol-origin: margin; left: 6px; color: $gold; }
QScrollArea { background: transparent; border: none; }

QLineEdit, QAbstractSpinBox, QComboBox {
    background: $lead; color: $text; border: 2px solid $edge; border-radius: 6px; padding: 4px 6px;
}
QComboBox { background: $control; combobox-popup: 0; }
QLineEdit:hover, QAbstractSpinBox:hover, QComboBox:hover { border-color: $quiet; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus { border-color: $magic; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled {
    background: $ground; color: $quiet; border-color: $control;
}
QComboBox::drop-down { border: none; width: 24px; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {
    subcontrol-origin: padding; width: 22px; background: $control; border: none;
}
QAbstractSpinBox::up-button { border-top-right-radius: 4px; }
QAbstractSpinBox::down-button { border-bottom-right-radius: 4px; }
QAbstractSpinBox::up-button:hover, QAbstractSpinBox::down-button:hover { background: $edge; }
QAbstractSpinBox::up-arrow { image: url("$marks/up.png"); width: 10px; height: 10px; }
QAbstractSpinBox::down-arrow, QComboBox::down-arrow {
    image: url("$marks/down.png"); width: 10px; height: 10px;
}

QCheckBox, QRadioButton {
    spacing: 8px; padding: 2px; border: 2px solid transparent; border-radius: 6px; outline: none;
}
QCheckBox:focus, QRadioButton:focus { border-color: $magic; }
QCheckBox::indicator, QRadioButton::indicator, QMenu::indicator {
    width: 14px; height: 14px; background: $lead; border: 2px solid $quiet; border-radius: 4px;
}
QRadioButton::indicator, QMenu::indicator:exclusive { border-radius: 9px; }
QCheckBox::indicator:hover, QRadioButton::indicator:hover { border-color: $text; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QMenu::indicator:checked {
    background: $gold; border-color: $gold; image: url("$marks/tick.png");
}
QRadioButton::indicator:checked, QMenu::indicator:exclusive:checked {
    image: url("$marks/dot.png");
}
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {
    background: $edge; border-color: $edge;
}

QSlider:horizontal { min-height: 22px; padding: 0 2px; }
QSlider { border: 2px solid transparent; border-radius: 6px; }
QSlider:focus { border-color: $magic; }
QSlider::groove:horizontal { height: 6px; background: $edge; border-radius: 3px; }
QSlider::sub-page:horizontal { background: $gold; border-radius: 3px; }
QSlider::handle:horizontal {
    width: 14px; margin: -6px 0; background: $text; border: 2px solid $lead; border-radius: 9px;
}
QSlider::sub-page:horizontal:disabled, QSlider::handle:horizontal:disabled { background: $edge; }

QProgressBar { background: $lead; border: none; border-radius: 4px; text-align: center; }
QProgressBar::chunk { background: $edge; border-radius: 4px; }

QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $edge; border-radius: 4px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $quiet; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner { background: none; }

QAbstractItemView, QTextEdit, QPlainTextEdit {
    background: $panel; border: 2px solid $lead; border-radius: 9px; padding: 4px; outline: none;
    gridline-color: $control; selection-background-color: $gold; selection-color: $lead;
}
QAbstractItemView:focus, QTextEdit:focus, QPlainTextEdit:focus { border-color: $magic; }
Log[narrow="true"] { font-size: $quiet_size; padding: 0; }
QComboBox QAbstractItemView { border-radius: 0; }
QListView::item { border-radius: 4px; }
QListView::item:hover { background: $control; }
QListView::item:selected { background: $gold; color: $lead; }
QTreeView::item { padding: 3px 0; }
QTreeView::item:selected { background: $control; color: $gold; }
QTreeView { selection-background-color: $control; }
QKeySequenceEdit QLineEdit { padding: 0; border-color: $magic; }
QHeaderView { border: none; border-radius: 0; padding: 0; }
QHeaderView::section, QTableCornerButton::section {
    background: $control; color: $text; border: none; padding: 4px 8px;
}

QTabWidget::tab-bar { left: 8px; }
QTabBar { outline: none; qproperty-drawBase: 0; }
QTabBar::tab {
    color: $quiet; padding: 6px 12px; border: 2px solid transparent;
    border-top-left-radius: 7px; border-top-right-radius: 7px;
}
QTabBar::tab:hover { color: $text; background: $panel; }
QTabBar::tab:selected { color: $gold; background: $control; border-bottom-color: $gold; }
QTabBar::tab:selected:focus { border-color: $magic; }

QMenuBar, QStatusBar { background: $lead; color: $text; }
QMenuBar::item { background: transparent; padding: 4px 10px; }
QMenuBar::item:selected { background: $control; color: $gold; }
QMenu { background: $panel; color: $text; border: 1px solid $edge; padding: 4px; }
QMenu::item { padding: 6px 22px 6px 12px; border-radius: 5px; }
QMenu::item:selected { background: $gold; color: $lead; }
QMenu::item:disabled { background: transparent; color: $quiet; font-style: italic; }
QMenu::indicator { left: 4px; }
QMenu::separator { height: 1px; background: $control; margin: 4px 8px; }

QToolTip {
    background: $lead; color: $text; border: 1px solid $gold; padding: 2px; font-size: $body_size;
}
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
""")

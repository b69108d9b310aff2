"""The theme for Qt's own widgets: menus, text fields, scroll bars and the file dialog."""

from PySide6.QtGui import QPalette

from coverdisk.gui.kit.text import BODY
from coverdisk.gui.kit.theme import Theme, mixed

SCROLL_BAR_WIDTH = 10


def palette(theme: Theme) -> QPalette:
    result = QPalette(theme.control, theme.card)
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.ink),
        ((role.Base, role.AlternateBase, role.ToolTipBase), theme.well),
        ((role.Highlight, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.PlaceholderText,), theme.soft_ink),
    ):
        for each in roles:
            result.setColor(each, colour)
    return result


def style_sheet(theme: Theme, scale: float) -> str:
    def px(units: float) -> str:
        return f"{max(1, round(units * scale))}px"

    ink, edge, accent = theme.ink.name(), theme.edge.name(), theme.accent.name()
    lit = f"background: {accent}; color: {theme.on_accent.name()};"
    placeholder = mixed(theme.soft_ink, theme.well, 0.2).name()
    text = f"font-size: {px(BODY)}; color: {ink};"
    if theme.bevelled:
        raised = f"border: {px(1)} solid; border-color: white black black white;"
        sunken = f"border: {px(1)} solid; border-color: black white white black;"
        bar, corners = f"background: white; border-bottom: {px(1)} solid black;", ""
    else:
        raised = sunken = f"border: {px(1)} solid {edge};"
        bar, corners = f"background: {theme.well.name()};", f"border-radius: {px(4)};"
    return f"""
        QMenuBar {{ {bar} {text} padding: {px(1)} {px(4)}; }}
        QMenuBar::item {{ padding: {px(3)} {px(9)}; background: transparent; {corners} }}
        QMenuBar::item:selected, QMenu::item:selected {{ {lit} }}
        QMenu {{ background: {theme.card.name()}; {text} {raised} padding: {px(4)}; }}
        QMenu::item {{ padding: {px(5)} {px(18)} {px(5)} {px(12)}; {corners} }}
        QMenu::item:disabled {{ color: {mixed(theme.ink, theme.card, 0.55).name()}; }}
        QMenu::separator {{ height: {px(1)}; background: {edge}; margin: {px(4)}; }}
        QToolTip {{ background: {theme.card.name()}; {text} {raised} padding: {px(3)}; }}
        TextField {{ background: {theme.well.name()}; {text} {sunken} {corners}
                     padding: 0 {px(6)}; placeholder-text-color: {placeholder}; }}
        TextField:focus {{ border-color: {accent}; }}
        QFileDialog * {{ {text} }}
        QFileDialog QPushButton, QFileDialog QToolButton, QFileDialog QComboBox,
        QFileDialog QHeaderView::section {{ background: {theme.control.name()}; {raised} {corners}
                                            padding: {px(4)} {px(8)}; }}
        QFileDialog QPushButton:default {{ {lit} }}
        QFileDialog QComboBox::drop-down {{ border: none; }}
        QFileDialog QLineEdit {{ {sunken} {corners} padding: {px(4)}; }}
        QFileDialog QAbstractItemView::item:selected {{ {lit} }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        Scroller, MoveList QAbstractScrollArea {{ background: transparent; }}
        QScrollBar:vertical {{ background: {theme.well.name()}; width: {px(SCROLL_BAR_WIDTH)};
                               {corners} }}
        QScrollBar::handle:vertical {{ background: {accent if theme.bevelled else edge};
                                       min-height: {px(24)}; {raised} {corners} }}
        QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
        QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical {{ background: none; }}
    """

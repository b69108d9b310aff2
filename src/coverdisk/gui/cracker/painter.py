"""Paints a scene on a board."""

import math
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from coverdisk.client.cracker.pegs import Peg
from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker.code import Colour
from coverdisk.gui.cracker import art
from coverdisk.gui.cracker.plan import Plan
from coverdisk.gui.cracker.timeline import COVER
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import eased
from coverdisk.gui.kit.surfaces import (
    NO_BRUSH,
    NO_PEN,
    downwards,
    draw_card,
    draw_well,
    pen,
    placed,
)
from coverdisk.gui.kit.theme import BLACK, WHITE, faded, look, mixed

Progress = Callable[[Hashable], float]
"""How far a thing of the timeline has arrived, from 0 to 1."""

_SLAB, _ALARM, _LIGHT = QColor("#2b3462"), QColor("#ff4f6d"), QColor("#a9dcff")
_LANDING = 0.6
_NARROWEST_NUMBER = 14


def draw_scene(painter: QPainter, box: Box, scene: Scene) -> None:
    """A still picture of a whole board."""
    plan = Plan(box, scene.size)
    draw_slab(painter, plan)
    draw_play(painter, plan, scene, lambda _: 1)


def draw_slab(painter: QPainter, plan: Plan) -> None:
    """The empty board."""
    theme, size = look.theme, plan.size
    draw_card(painter, plan.slab, None if theme.bevelled else _SLAB, radius=0.3 * plan.pitch)
    for column in *plan.guess_columns, plan.code_column:
        _draw_groove(painter, plan.lane(column))
        if plan.together and column != plan.code_column:
            fill = None if theme.bevelled else mixed(_SLAB, BLACK, 0.3)
            draw_well(
                painter,
                plan.plate(column).inset(-0.015 * plan.pitch),
                fill,
                radius=0.2 * plan.pitch,
            )
        hole, socket = (plan.girth(column) * r for r in (plan.radius, plan.peg_radius))
        for place in range(size.pegs):
            art.stamp(painter, plan.hole(column, place), 0.84 * hole, art.hole)
            if column != plan.code_column:
                art.stamp(painter, plan.peg(column, place), 0.62 * socket, art.socket)
    for column in plan.guess_columns:
        _draw_number(painter, plan, column, theme.soft_ink)
    last, code = plan.column(size.guesses - 1), plan.column(plan.code_column)
    x = (last.x + last.width + code.x) / 2 - 0.02 * plan.pitch
    for offset, ink in ((0, faded(BLACK, 0.5)), (1, faded(WHITE, 1 if theme.bevelled else 0.1))):
        painter.setPen(pen(ink, 1))
        painter.drawLine(QPointF(x + offset, code.y), QPointF(x + offset, code.y + code.height))


def _draw_groove(painter: QPainter, lane: Box) -> None:
    if look.theme.bevelled:
        draw_well(painter, lane)
        return
    rim = downwards(lane.y, lane.y + lane.height, faded(BLACK, 0.4), faded(WHITE, 0.13))
    painter.setPen(pen(rim, 1))
    painter.setBrush(mixed(_SLAB, BLACK, 0.3))
    painter.drawRoundedRect(lane.rect, lane.width / 2, lane.width / 2)


def draw_play(painter: QPainter, plan: Plan, scene: Scene, progress: Progress) -> None:
    """Everything that stands on the empty board."""
    for lit in scene.lit:
        _draw_light(painter, plan, lit)
    for column in {scene.active, scene.picked, *scene.flagged} - {plan.code_column}:
        if column is not None:
            _draw_frame(painter, plan, scene, column)
    if scene.active is not None:
        _draw_prompts(painter, plan, scene, scene.active)
    for mark in scene.marks():
        _draw_peg(painter, plan, mark, progress(mark))
    for marble in sorted(scene.marbles(), key=progress, reverse=True):
        _draw_marble(painter, plan, marble, progress(marble))
    if scene.active is not None:
        for place in scene.kept:
            corner = plan.hole(scene.active, place) + QPointF(0.8, 0.75) * plan.radius
            art.stamp(painter, corner, 0.42 * plan.radius, art.padlock, True)
    _draw_cover(painter, plan, scene, eased(progress(COVER)) if scene.uncovered else 0)


def _draw_number(painter: QPainter, plan: Plan, column: int, ink: QColor) -> None:
    """Of columns too narrow for a number each, every fifth has one."""
    height = max(0.22 * plan.pitch, min(8, 0.36 * plan.pitch))
    box = plan.number(column)
    if box.width < _NARROWEST_NUMBER:
        if (column + 1) % 5:
            return
        box = box.inset(-4, 0)
    draw_lettering(painter, box.inset(2, 0), str(column + 1), height, colour=ink)


def _draw_frame(painter: QPainter, plan: Plan, scene: Scene, column: int) -> None:
    """Around a column that is active or picked, and in dashes around one that is flagged."""
    theme, frame = look.theme, plan.column(column).inset(1, -0.08 * plan.pitch)
    flagged = column in scene.flagged and column != scene.active
    ink = theme.accent if column == scene.active else _ALARM if flagged else theme.ink
    outline = pen(ink, max(1.3, 0.026 * plan.pitch) * (1.6 if theme.bevelled else 1))
    if flagged:
        outline.setDashPattern([2.5, 2.5])
    radius = 0 if theme.bevelled else 0.22 * plan.pitch
    painter.setPen(outline)
    painter.setBrush(faded(ink, 0.16) if flagged else NO_BRUSH)
    painter.drawRoundedRect(frame.centred(1.25 * plan.pitch, frame.height).rect, radius, radius)
    if column == scene.active:
        _draw_number(painter, plan, column, theme.accent_ink)


def _draw_light(painter: QPainter, plan: Plan, column: int) -> None:
    """Behind a guess that a reason rests on. The tab under its number shows without colour."""
    theme, frame = look.theme, plan.column(column).inset(1, -0.08 * plan.pitch)
    frame, radius = (
        frame.centred(1.25 * plan.pitch, frame.height),
        0 if theme.bevelled else 0.22 * plan.pitch,
    )
    painter.setPen(NO_PEN)
    painter.setBrush(faded(WHITE, 0.55) if theme.bevelled else faded(_LIGHT, 0.26))
    painter.drawRoundedRect(frame.rect, radius, radius)
    painter.setBrush(WHITE if theme.bevelled else _LIGHT)
    tab = frame.cut_top(plan.number(column).height + 0.1 * plan.pitch)
    painter.drawRoundedRect(tab.rect, radius, radius)
    _draw_number(painter, plan, column, BLACK)


def _draw_prompts(painter: QPainter, plan: Plan, scene: Scene, column: int) -> None:
    """A ring where the next marble or peg will go, and the ghost of a suggested guess."""
    for place, colour in enumerate(scene.ghost or ()):
        with placed(painter, art.ORIGIN):
            painter.setOpacity(0.6)
            art.stamp(painter, plan.hole(column, place), 0.68 * plan.radius, art.marble, colour)
    painter.setPen(pen(WHITE if look.theme.bevelled else look.theme.accent, 0.045 * plan.pitch))
    painter.setBrush(NO_BRUSH)
    if scene.pegs is not None and len(scene.pegs) < scene.size.pegs:
        painter.drawEllipse(plan.peg(column, len(scene.pegs)), plan.peg_radius, plan.peg_radius)
    elif scene.cursor is not None:
        filled = scene.draft and scene.draft[scene.cursor]
        radius = plan.radius * (1.13 if filled else 0.88)
        painter.drawEllipse(plan.hole(column, scene.cursor), radius, radius)


def _draw_peg(painter: QPainter, plan: Plan, mark: tuple[int, int, Peg], arrived: float) -> None:
    column, number, kind = mark
    centre = plan.peg(column, number)
    if arrived:
        swell = eased(arrived) + 0.5 * math.sin(math.pi * arrived) if arrived < 1 else 1
        art.stamp(painter, centre, plan.peg_radius, art.peg, kind, swell=swell)


def _draw_marble(
    painter: QPainter, plan: Plan, marble: tuple[int, int, Colour], arrived: float
) -> None:
    """It falls from above the board, and bounces once."""
    column, place, colour = marble
    centre = plan.hole(column, place)
    if arrived == 1:
        art.stamp(painter, centre, plan.radius, art.marble, colour)
    elif arrived:
        height = 1 - (arrived / _LANDING) ** 2
        if arrived > _LANDING:
            height = 0.14 * math.sin(math.pi * (arrived - _LANDING) / (1 - _LANDING))
        centre -= QPointF(0, 0.9 * height * plan.pitch)
        painter.setOpacity(min(1, 5 * arrived))
        art.stamp(painter, centre, plan.radius, art.marble, colour, swell=1 + 0.35 * height)
        painter.setOpacity(1)


def _draw_cover(painter: QPainter, plan: Plan, scene: Scene, opened: float) -> None:
    """It slides up into the board, and leaves its label behind."""
    theme, cover = look.theme, plan.cover()
    if opened:
        label = Box(cover.x, cover.y - 0.5 * plan.pitch, cover.width, 0.4 * plan.pitch)
        ink = faded(theme.accent_ink, opened)
        draw_lettering(painter, label, "CODE", 0.3 * plan.pitch, colour=ink)
    if opened == 1:
        return
    with placed(painter, art.ORIGIN):
        painter.setClipRect(cover.inset(-4, -1).rect.adjusted(0, 0, 0, 4))
        painter.translate(0, -opened * (cover.height + 4))
        _draw_lid(painter, cover, labelled=not scene.face_down)
        for place, marble in enumerate(scene.draft if scene.face_down else ()):
            painter.setPen(pen(theme.on_accent, 0.04 * plan.pitch))
            painter.setBrush(theme.on_accent if marble else NO_BRUSH)
            radius = plan.radius * (0.6 if place == scene.cursor else 0.42)
            painter.drawEllipse(plan.hole(plan.code_column, place), radius, radius)


def _draw_lid(painter: QPainter, box: Box, *, labelled: bool) -> None:
    """The cover itself: a brass plate, with CODE cut down it."""
    theme, unit = look.theme, box.width
    if theme.bevelled:
        draw_card(painter, box, theme.accent)
    else:
        brass, radius = theme.accent, 0.2 * unit
        painter.setPen(NO_PEN)
        painter.setBrush(faded(BLACK, 0.45))
        painter.drawRoundedRect(box.rect.translated(1, 2.5), radius, radius)
        dark = mixed(brass, QColor("#6b3504"), 0.5)
        shades = mixed(brass, WHITE, 0.5), brass, mixed(brass, dark, 0.5), brass, dark
        painter.setPen(pen(mixed(brass, WHITE, 0.35), 1))
        painter.setBrush(downwards(box.y, box.y + box.height, *shades))
        painter.drawRoundedRect(box.rect, radius, radius)
        painter.setPen(pen(faded(dark, 0.8), 0.018 * unit))
        painter.setBrush(NO_BRUSH)
        painter.drawRoundedRect(box.inset(0.09 * unit).rect, 0.6 * radius, 0.6 * radius)
    if labelled:
        lines = box.inset(0.2 * unit).centred(unit, 2.9 * unit).rows(4)
        for letter, line in zip("CODE", lines, strict=True):
            height = min(0.72 * line.height, 0.48 * unit)
            draw_lettering(painter, line, letter, height, colour=theme.on_accent, weight=1.25)

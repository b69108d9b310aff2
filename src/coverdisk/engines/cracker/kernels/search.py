"""The exact search: branch and bound over sets of codes."""

from coverdisk.engines.arrays import Numbers, Shorts
from coverdisk.engines.compiler.intrinsics import is_raised
from coverdisk.engines.compiler.jit import entry, inlined
from coverdisk.engines.cracker.costs import INFINITE
from coverdisk.engines.cracker.kernels.bounds import (
    first_bound,
    least_cost,
    rank_guesses,
)
from coverdisk.engines.cracker.kernels.symmetry import keep_symmetries
from coverdisk.engines.cracker.kernels.transpositions import key_of, probe, store
from coverdisk.engines.cracker.workspace import LEVELS, Workspace


@inlined
def _split(work: Workspace, level: int, codes: Shorts, guess: int) -> None:
    """Sort `codes` by their replies, so that part `r` runs from `edges[r]` to `edges[r + 1]`."""
    edges, parts = work.edges[level], work.parts[level]
    for reply in range(work.win + 1):
        edges[reply] = 0
    for code in codes:
        edges[work.replies[code, guess]] += 1
    for reply in range(work.win):
        edges[reply + 1] += edges[reply]
    for code in codes:
        reply = work.replies[code, guess]
        edges[reply] -= 1
        parts[edges[reply]] = code
    work.budget[0] -= 3 * len(codes) + 100


@inlined
def _bound_parts(work: Workspace, level: int, guesses_left: int, limit: int) -> tuple[int, int]:
    """Fill `bounds`. Returns their sum, and a bit for each part whose bound may be too low."""
    parts, edges, bounds = work.parts[level], work.edges[level], work.bounds[level]
    total = unsolved = 0
    for reply in range(work.win):
        size = edges[reply + 1] - edges[reply]
        bounds[reply] = least_cost(size, guesses_left, work.win - 1, 1)
        total += bounds[reply]
        if size > 2 and guesses_left > 1:
            unsolved |= 1 << reply

    # Looking one guess ahead in each part is enough to reject most guesses.
    for reply in range(work.win):
        if unsolved >> reply & 1 and total < limit:
            part = parts[edges[reply] : edges[reply + 1]]
            key = key_of(work, part, guesses_left)
            bound, exact = probe(work, key)
            if not bound:
                bound, exact = first_bound(work, part, guesses_left)
                store(work, key, bound, exact)
            total += bound - bounds[reply]
            bounds[reply] = bound
            if exact:
                unsolved ^= 1 << reply
    return total, unsolved


@entry
def cost_of_guess(
    work: Workspace, level: int, codes: Shorts, guess: int, guesses_left: int, limit: int
) -> int:
    """The cost of `codes` with `guess` and the best play after it, or else `limit` or more."""
    if is_raised(work.stop) or level + 1 == LEVELS:
        work.budget[0] = -1
        return INFINITE
    guesses_left -= 1
    _split(work, level, codes, guess)
    cost, unsolved = _bound_parts(work, level, guesses_left, limit - len(codes))
    cost += len(codes)
    if cost >= limit or not unsolved:
        return cost

    parts, edges, bounds = work.parts[level], work.edges[level], work.bounds[level]
    keep_symmetries(work.symmetries, level, level + 1, work.marbles[guess])
    for reply in range(work.win):
        if unsolved >> reply & 1 and cost < limit:
            if level == 0:
                work.progress[2] = edges[reply]
            part = parts[edges[reply] : edges[reply + 1]]
            # The part may exceed its bound by whatever the others have left under the limit.
            best = allowed = bounds[reply] + limit - cost
            ranked = rank_guesses(work, level + 1, part, guesses_left, allowed)
            for following in work.ranking[level + 1, : min(ranked, work.width)]:
                best = min(
                    best, cost_of_guess(work, level + 1, part, following, guesses_left, best)
                )
                if work.budget[0] < 0:
                    return INFINITE
                if best == bounds[reply]:
                    break
            store(work, key_of(work, part, guesses_left), best, best < allowed)
            cost += best - bounds[reply]
    return cost


@entry
def choose_guess(
    work: Workspace,
    level: int,
    codes: Shorts,
    guesses_left: int,
    limit: int,
    width: int,
    found: Numbers,
) -> None:
    """Put in `found` the best of the first `width` ranked guesses, and its cost: under `limit`.

    At level 0 a tie goes to the earlier guess. Deeper, any guess that has the known cost will do.
    """
    bound, exact = probe(work, key_of(work, codes, guesses_left))
    # A narrow search may not find again what it found before.
    if not exact or work.width < len(work.marbles):
        bound, exact = first_bound(work, codes, guesses_left)
    chosen, best = -1, bound + 1 if exact else limit
    ranked = min(width, rank_guesses(work, level, codes, guesses_left, best))
    for index in range(ranked):
        if work.budget[0] < 0 or (level > 0 and best == bound):
            break
        if level == 0:
            work.progress[0], work.progress[1], work.progress[2] = ranked, index, 0
        guess = work.ranking[level, index]
        allowed = best + (guess < chosen)
        cost = cost_of_guess(work, level, codes, guess, guesses_left, allowed)
        if cost < allowed:
            chosen, best = guess, cost
    found[0], found[1] = chosen, best


@entry
def descend(work: Workspace, level: int, guess: int) -> None:
    """Prepare the next level for the parts that `guess` leaves."""
    keep_symmetries(work.symmetries, level, level + 1, work.marbles[guess])

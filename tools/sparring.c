/* A baseline opponent for Hexx: iterative-deepening principal variation search with a
 * transposition table, no pruning, and the piece count as its evaluation.
 *
 *     gcc -O3 -march=native -o sparring sparring.c
 *
 * It speaks the part of UGI that a match needs: ugi, isready, uginewgame, setoption name Rules,
 * position startpos or fen F [moves ...], go (movetime, depth, nodes or the clocks), query, quit;
 * and also perft N. F is a position as `coverdisk show --json` prints it. It trusts its input and
 * knows no bonuses. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef uint64_t u64;
typedef struct { u64 w[4]; } Set; /* bit = 15 * column + row */
typedef struct { Set me, you; int quiet; } Pos;
typedef struct { int16_t from, to, rank; } Move; /* from < 0: a duplicate */
typedef struct { u64 key; int16_t from, to, value; int8_t depth, bound; } Entry;
enum { WIN = 30000, QUIET_LIMIT = 50, TABLE = 1 << 18, MAX_MOVES = 1600, MAX_DEPTH = 60 };

static Set frame, low_columns, high_columns, playable, near[256], far[256];
static Entry table[TABLE];
static u64 nodes, node_limit, salt;
static int hexxagon_rules, pink_to_move, stopped;
static double deadline;
static Move root_move;

#define WORDS for (int i = 0; i < 4; i++)
#define BITS(set, b) for (int k##b = 0; k##b < 4; k##b++) \
    for (u64 m##b = (set).w[k##b], b; m##b && (b = k##b * 64 + __builtin_ctzll(m##b), 1); m##b &= m##b - 1)
static inline Set or(Set a, Set b) { WORDS a.w[i] |= b.w[i]; return a; }
static inline Set and(Set a, Set b) { WORDS a.w[i] &= b.w[i]; return a; }
static inline Set minus(Set a, Set b) { WORDS a.w[i] &= ~b.w[i]; return a; }
static inline int count(Set a) { int n = 0; WORDS n += __builtin_popcountll(a.w[i]); return n; }
static inline int any(Set a) { return (a.w[0] | a.w[1] | a.w[2] | a.w[3]) != 0; }
static inline void flip(Set *a, int b) { a->w[b >> 6] ^= 1ULL << (b & 63); }
static inline Set up(Set a, int n) { Set r; WORDS r.w[i] = a.w[i] << n | (i ? a.w[i - 1] >> (64 - n) : 0); return r; }
static inline Set down(Set a, int n) { Set r; WORDS r.w[i] = a.w[i] >> n | (i < 3 ? a.w[i + 1] << (64 - n) : 0); return r; }
static inline u64 mix(u64 x) { x *= 0x9E3779B97F4A7C15ULL; return x ^ x >> 29; }
static inline Set empties(const Pos *p) { return minus(playable, or(p->me, p->you)); }

static inline Set grow(Set a) {
    Set side = or(a, or(up(and(a, low_columns), 1), down(and(a, high_columns), 1)));
    return and(frame, or(or(a, or(up(a, 1), down(a, 1))), or(up(side, 15), down(side, 15))));
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

static int generate(const Pos *p, Move *out) {
    int n = 0;
    Set one = grow(p->me), empty = empties(p), duplicates = and(one, empty), jumps = and(grow(one), empty);
    BITS(duplicates, t) out[n++] = (Move){-1, t, 16 * count(and(near[t], p->you)) + 8 + count(and(near[t], p->me))};
    BITS(jumps, t) {
        int gain = 16 * count(and(near[t], p->you));
        Set sources = and(far[t], p->me);
        BITS(sources, f) out[n++] = (Move){f, t, gain - count(and(near[f], p->me))};
    }
    return n;
}

static inline Pos after(const Pos *p, Move m) {
    Set taken = and(near[m.to], p->you);
    Pos q = {minus(p->you, taken), or(p->me, taken), m.from < 0 ? 0 : p->quiet + 1};
    flip(&q.you, m.to);
    if (m.from >= 0) flip(&q.you, m.from);
    return q;
}

/* Also gives the mover's lead, whose sign is the result once the game is over. */
static inline int is_over(const Pos *p, int *lead) {
    Set empty = empties(p);
    int blocked = !any(and(grow(grow(p->me)), empty));
    *lead = count(p->me) - count(p->you);
    if (blocked && any(and(grow(grow(p->you)), empty))) *lead = hexxagon_rules ? *lead - count(empty) : -1;
    return blocked || p->quiet >= QUIET_LIMIT;
}

static int search(const Pos *p, int depth, int alpha, int beta, int ply) {
    if (!(++nodes & 255) && (nodes >= node_limit || now() > deadline)) stopped = 1;
    int lead;
    if (is_over(p, &lead)) return lead > 0 ? WIN - ply : lead < 0 ? ply - WIN : 0;
    if (!depth) return lead;

    u64 key = salt + p->quiet;
    WORDS key = mix(mix(key ^ p->me.w[i]) ^ p->you.w[i]);
    Entry *e = &table[key >> 40 & (TABLE - 1)];
    int hit = e->key == key, floor = alpha, best = -WIN;
    if (hit && ply && e->depth >= depth && (!e->bound || (e->bound > 0 ? e->value >= beta : e->value <= alpha)))
        return e->value;

    Move moves[MAX_MOVES], choice = {0};
    int n = generate(p, moves);
    for (int i = 0; i < n; i++) {
        if (!ply) moves[i].rank += mix(key + i) >> 62; /* so that games differ */
        if (hit && moves[i].from == e->from && moves[i].to == e->to) moves[i].rank = 9999;
    }
    for (int i = 0; i < n && alpha < beta; i++) {
        int top = i;
        for (int j = i + 1; j < n; j++) if (moves[j].rank > moves[top].rank) top = j;
        Move m = moves[top];
        moves[top] = moves[i];
        Pos q = after(p, m);
        int value = i ? -search(&q, depth - 1, -alpha - 1, -alpha, ply + 1) : 0;
        if (!i || (value > alpha && value < beta)) value = -search(&q, depth - 1, -beta, -alpha, ply + 1);
        if (stopped && (ply || depth > 1)) return 0;
        if (!i || value > best) { best = value, choice = m; if (!ply) root_move = m; }
        if (value > alpha) alpha = value;
    }
    *e = (Entry){key, choice.from, choice.to, best, depth, best >= beta ? 1 : best <= floor ? -1 : 0};
    return best;
}

static u64 perft(const Pos *p, int depth) {
    Move moves[MAX_MOVES];
    int n = p->quiet >= QUIET_LIMIT ? 0 : generate(p, moves);
    u64 total = depth == 1 ? n : 0;
    for (int i = 0; depth > 1 && i < n; i++) { Pos q = after(p, moves[i]); total += perft(&q, depth - 1); }
    return total;
}

static int read_cell(char **text) { int column = *(*text)++ - 'a'; return 15 * column + strtol(*text, text, 10) - 1; }

static Pos read_position(char *text) {
    Pos p = {0};
    if (!strcmp(strtok(text, " \n"), "startpos")) { /* Classic: a7 and q7, and a black hole on i7 */
        playable = frame, pink_to_move = 1;
        flip(&p.me, 6), flip(&p.you, 15 * 16 + 6), flip(&playable, 15 * 8 + 6);
    } else {
        char *rows = strtok(NULL, " "), turn = *strtok(NULL, " ");
        p.quiet = atoi(strtok(NULL, " \n")), playable = (Set){0}, pink_to_move = turn == 'P';
        for (int r = 0; r < 14; r++) for (int c = 0; c < 17; c++) {
            char mark = rows[18 * r + c];
            if (strchr("PB.", mark)) flip(&playable, 15 * c + r);
            if (strchr("PB", mark)) flip(mark == turn ? &p.me : &p.you, 15 * c + r);
        }
    }
    strtok(NULL, " \n"); /* "moves" */
    for (char *word; (word = strtok(NULL, " \n")); pink_to_move ^= 1) {
        int first = read_cell(&word);
        p = after(&p, *word ? (Move){first, read_cell(&word)} : (Move){-1, first});
    }
    return p;
}

static const char *answer(const Pos *p, const char *question) {
    int lead, over = is_over(p, &lead);
    if (!strncmp(question, "p1turn", 6)) return pink_to_move ? "true" : "false";
    if (!strncmp(question, "gameover", 8)) return over ? "true" : "false";
    return !over ? "none" : !lead ? "draw" : (lead > 0) == pink_to_move ? "p1win" : "p2win";
}

static double number_after(const char *line, const char *name, double otherwise) {
    const char *at = strstr(line, name);
    return at ? atof(at + strlen(name)) : otherwise;
}

static void go(const Pos *p, const char *line) {
    int depth = 0, value = 0, lead, limit = number_after(line, "depth", MAX_DEPTH);
    if (is_over(p, &lead)) { puts("bestmove 0000"); return; }
    double clock = number_after(line, pink_to_move ? "p1time" : "p2time", -1), ms = 100;
    if (strstr(line, "depth") || strstr(line, "nodes")) ms = 1e12;
    if (clock >= 0) ms = clock / (count(empties(p)) + 12) + number_after(line, pink_to_move ? "p1inc" : "p2inc", 0) / 2;
    nodes = stopped = 0, node_limit = number_after(line, "nodes", 1e18);
    deadline = now() + number_after(line, "movetime", ms) / 1e3;
    while ((!depth || depth < limit) && !stopped && abs(value) < WIN - MAX_DEPTH) value = search(p, ++depth, -WIN, WIN, 0);
    printf("info depth %d nodes %lu\nbestmove ", depth - stopped, nodes);
    if (root_move.from >= 0) printf("%c%d", 'a' + root_move.from / 15, root_move.from % 15 + 1);
    printf("%c%d\n", 'a' + root_move.to / 15, root_move.to % 15 + 1);
}

int main(void) {
    for (int c = 0; c < 17; c++) for (int r = 0; r < 13 + c % 2; r++)
        flip(&frame, 15 * c + r), flip(c % 2 ? &high_columns : &low_columns, 15 * c + r);
    BITS(frame, b) { Set s = {0}; flip(&s, b); near[b] = minus(grow(s), s); far[b] = minus(grow(grow(s)), grow(s)); }

    static char line[1 << 18];
    Pos p = {0};
    int n;
    while (fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4)) {
        if (!strcmp(line, "ugi\n")) puts("id name sparring\nugiok");
        else if (!strcmp(line, "isready\n")) puts("readyok");
        else if (!strcmp(line, "uginewgame\n")) salt = mix(salt + 1);
        else if (!strncmp(line, "setoption name Rules ", 21)) hexxagon_rules = !!strstr(line, "hexxagon");
        else if (!strncmp(line, "position ", 9)) p = read_position(line + 9);
        else if (!strncmp(line, "go", 2)) go(&p, line);
        else if (!strncmp(line, "query ", 6)) printf("response %s\n", answer(&p, line + 6));
        else if (sscanf(line, "perft %d", &n) == 1) printf("%lu\n", perft(&p, n));
        fflush(stdout);
    }
}

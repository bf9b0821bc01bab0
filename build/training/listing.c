/* A seat's legal moves, one for each choice that the rules tell apart, as in rules/listing.py. */
#include "table.h"

/* Cards to choose among, in groups that the rules can't tell apart. */
typedef struct {
    int groups, size[16];
    uint8_t cards[16][8];
} Pool;

typedef struct {
    const Table *t;
    Moves *out;
    Pool pool;
    int naturals; /* how many of the pool's groups are of the move's own rank */
    int any_suits, least, most;
    Move move;
} Choosing;

static void add_rank(Pool *pool, const Table *t, const uint8_t *held, int rank) {
    int suits_tell = RULE(runs) || RULE(suit_lock), open = 0;
    for (int card = rank * 4; card < MIN(rank * 4 + 4, CARD_KINDS); card++) {
        if (!held[card]) continue;
        if (!open || suits_tell || (card == SPADE_THREE && RULE(spade_three) && RULE(jokers)))
            pool->size[pool->groups++] = 0;
        open = 1;
        int group = pool->groups - 1;
        for (int twin = 0; twin < held[card]; twin++) pool->cards[group][pool->size[group]++] = card;
    }
}

static void offer(const Table *t, Moves *out, const Move *m, int any_suits) {
    int suits[4] = {0}, has_opener = 0;
    for (int i = 0; i < m->size; i++) {
        int card = m->cards[i];
        has_opener |= card == CLUB_THREE;
        if (t->locked && !any_suits && card != JOKER_CARD && ++suits[card & 3] > t->lock[card & 3])
            return;
    }
    if (t->opening && m->kind == PLAY && (!has_opener || (RULE(opening) == 2 && m->size > 1)))
        return;
    for (int i = 0; any_suits && i < out->count; i++) /* it may be listed already */
        if (out->move[i].kind == m->kind && out->move[i].size == m->size &&
            !memcmp(out->move[i].cards, m->cards, m->size))
            return;
    if (out->count < MOST_MOVES) out->move[out->count++] = *m;
}

static void choose(Choosing *c, int group) {
    Move *m = &c->move;
    int before = m->size;
    if (group == c->naturals && !before) return;
    if (group == c->pool.groups) {
        if (before >= c->least) offer(c->t, c->out, m, c->any_suits);
        return;
    }
    choose(c, group + 1);
    for (int i = 0; i < c->pool.size[group] && m->size < c->most; i++) {
        m->cards[m->size++] = c->pool.cards[group][i];
        choose(c, group + 1);
    }
    m->size = before;
}

static void sets(const Table *t, const uint8_t *held, Moves *out, int kind, int rank, int least,
                 int most, int wild) {
    Choosing c = {.t = t, .out = out, .any_suits = !wild, .least = least, .most = most};
    c.move = (Move){.kind = kind, .rank = rank};
    add_rank(&c.pool, t, held, rank);
    c.naturals = c.pool.groups;
    if (wild && RULE(twos_wild) && rank < TWO) add_rank(&c.pool, t, held, TWO);
    if (wild && RULE(jokers_wild) && rank < JOKER) add_rank(&c.pool, t, held, JOKER);
    choose(&c, 0);
}

static int weakest_answer(const Table *t) {
    return strength(t, t->top.rank, is_reversed(t)) + (RULE(equal_rank) == EQUAL_NO);
}

static void set_plays(const Table *t, int seat, Moves *out) {
    int size = t->top.size, most = !size || RULE(bigger_sets) ? LONGEST : size;
    for (int rank = 3; rank <= JOKER; rank++) {
        int least = size + 1;
        if (!t->of_rank[seat][rank]) continue;
        if (size && strength(t, rank, is_reversed(t)) >= weakest_answer(t))
            least = rank == TWO && twos_clear(t, is_reversed(t)) ? twos_to_clear(t, size) : size;
        if (least <= most) sets(t, t->held[seat], out, PLAY, rank, least, most, 1);
    }
}

/* `steps` has a bit for each natural card of the run, by its step in the normal order. */
static void offer_run(const Table *t, Moves *out, int suit, int steps, int jokers) {
    Move m = {.kind = PLAY, .is_run = 1};
    for (int rank = 3; rank <= TWO; rank++)
        if (steps >> strength(t, rank, 0) & 1) m.cards[m.size++] = rank * 4 + suit;
    if (RULE(twos_wild) && m.size == 2 && count_rank(&m, TWO)) return; /* it reads as a set */
    while (jokers--) m.cards[m.size++] = JOKER_CARD;
    m.rank = rank_at(t, MIN(__builtin_ctz(steps), 13 - m.size));
    if (!t->top.size || strength(t, m.rank, is_reversed(t)) >= weakest_answer(t))
        offer(t, out, &m, 0);
}

static void run_plays(const Table *t, int seat, Moves *out) {
    int jokers = RULE(jokers_wild) ? t->held[seat][JOKER_CARD] : 0;
    for (int suit = 0; suit < 4; suit++) {
        int held = 0;
        for (int step = 0; step < 13; step++)
            held |= !!t->held[seat][rank_at(t, step) * 4 + suit] << step;
        for (int steps = held; steps; steps = (steps - 1) & held) {
            int naturals = __builtin_popcount(steps);
            int span = 32 - __builtin_clz(steps) - __builtin_ctz(steps);
            for (int size = MAX(3, span); naturals > 1 && size <= MIN(13, naturals + jokers); size++)
                if (!t->top.size || size == t->top.size)
                    offer_run(t, out, suit, steps, size - naturals);
        }
    }
}

void list_moves(const Table *t, int seat, Moves *out) {
    const Move *top = &t->top;
    int on_turn = seat == t->turn;
    out->count = 0;
    if (t->debtors) {
        for (int rank = 3; on_turn && rank <= JOKER; rank++)
            sets(t, t->held[seat], out, GIVE, rank, 1, 1, 0);
        return;
    }
    if (on_turn && top->size) out->move[out->count++] = (Move){.kind = PASS};
    if (on_turn && !(top->size && top->is_run)) set_plays(t, seat, out);
    if (on_turn && RULE(runs) && (!top->size || top->is_run)) run_plays(t, seat, out);
    if (on_turn && RULE(spade_three) && t->held[seat][SPADE_THREE] && top->size == 1 &&
        top->rank == JOKER)
        offer(t, out, &(Move){.kind = PLAY, .size = 1, .rank = 3, .cards = {SPADE_THREE}}, 1);
    if (RULE(complete_four) && t->streak && t->streak < 4 && top->rank != JOKER)
        sets(t, t->held[seat], out, PLAY, top->rank, 4 - t->streak, 4 - t->streak, 0);
    for (int rank = 3; RULE(discard_fours) && rank < JOKER; rank++) {
        if (t->of_rank[seat][rank] < 4) continue;
        uint8_t held[CARD_KINDS];
        memcpy(held, t->held[seat], sizeof held);
        held[CLUB_THREE] -= t->opening && on_turn;
        sets(t, held, out, DISCARD, rank, 4, 4, 0);
    }
}

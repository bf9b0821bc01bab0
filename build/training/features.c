/* The network's inputs. This is presi_desktop/bots/features.py in C, which explains them. */
#include "table.h"

enum { K_WAIT, K_LEAD, K_FOLLOW, K_DISCARD, K_GIVE, K_JUMP };
enum { RUN, CLEARS, REVOLTS, TURNS, LOCKS, LETS_OUT, CLEARABLE, SPENDS_SPADE, HOLDS_SUIT };

#define ROW(group, index) (rows[n++] = IN_##group + (index))
#define bits __builtin_popcount

static int step_of(int count) {
    static const int steps[] = {0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9, 9};
    return count > 16 ? 10 : steps[count];
}

static int highest(int mask) { return mask ? 31 - __builtin_clz(mask) : -1; }

static int unseen(const Table *t, int seat, int rank) {
    return t->unshown[rank] - t->of_rank[seat][rank];
}

static int twos_row(const Table *t, int twos, int reverse) {
    return (2 * twos_clear(t, reverse) + RULE(twos_wild)) * 5 + MIN(twos, 4);
}

typedef struct {
    int having[LONGEST + 2], wilds, twos;
} Unseen;

static Unseen survey(const Table *t, int seat, int reverse) {
    Unseen u = {.wilds = unseen(t, seat, TWO) * RULE(twos_wild) +
                         unseen(t, seat, JOKER) * RULE(jokers_wild),
                .twos = unseen(t, seat, TWO) * twos_clear(t, reverse)};
    for (int rank = 3; rank <= JOKER; rank++)
        for (int size = unseen(t, seat, rank); size > 0; size--)
            u.having[size] |= 1 << strength(t, rank, reverse);
    return u;
}

static int fewest_held(const Table *t, int seat) {
    int fewest = 999;
    for (int other = 0; other < t->players; other++)
        if (other != seat && t->counts[other]) fewest = MIN(fewest, t->counts[other]);
    return fewest;
}

static int rule_rows(const Table *t, int16_t *rows) {
    const int switches[] = {RULE(twos_wild),     RULE(jokers_wild),     RULE(last_two_loses),
                            RULE(bigger_sets),   RULE(four_clears),     RULE(discard_fours),
                            RULE(revolution),    RULE(eight_clears),    RULE(jack_reverses),
                            RULE(runs),          RULE(suit_lock),       RULE(spade_three),
                            RULE(complete_four), RULE(going_out_clears)};
    const int choices[] = {RULE(twos), RULE(twos_needed), RULE(equal_rank), RULE(passing)};
    int n = 0;
    for (int i = 0; i < 14; i++)
        if (switches[i]) ROW(RULE, i);
    for (int i = 0; i < 4; i++) ROW(RULE, 14 + 3 * i + choices[i]);
    if (t->players >= RULE(second_deck_from)) ROW(RULE, 26);
    if (RULE(jokers)) ROW(RULE, 27);
    ROW(PLAYERS, t->players);
    return n;
}

int table_rows(const Table *t, int seat, int16_t *rows) {
    int rivals[SEATS], count = rivals_of(t, seat, rivals), n = rule_rows(t, rows);
    ROW(MOMENT, t->debtors ? 3 + t->debts->is_trade : seat != t->turn ? 2 : t->top.size > 0);
    ROW(RIVALS, count);
    ROW(HELD, step_of(t->counts[seat]));
    ROW(LAST_HOLDS, step_of(t->counts[rivals[count - 1]]));
    ROW(FEWEST, step_of(fewest_held(t, seat)));
    ROW(UNSEEN_TWOS, twos_row(t, unseen(t, seat, TWO), t->revolution));
    for (int rank = 3; rank <= JOKER; rank++)
        if (unseen(t, seat, rank))
            ROW(UNSEEN, strength(t, rank, t->revolution) * 5 + MIN(unseen(t, seat, rank), 5) - 1);
    for (int i = 0; i < MIN(count, 3); i++) {
        ROW(RIVAL_HOLDS, i * 11 + step_of(t->counts[rivals[i]]));
        if (t->passed >> rivals[i] & 1) ROW(RIVAL_PASSED, i);
    }
    if (t->debtors) ROW(OWED, t->debts->count);
    if (t->top.size) {
        int seated = t->owner == seat ? 4 : 5;
        for (int i = 0; i < count; i++)
            if (rivals[i] == t->owner) seated = i == count - 1 ? 3 : MIN(i, 2);
        ROW(TOP_RANK, strength(t, t->top.rank, is_reversed(t)));
        ROW(TOP_SIZE, MIN(t->top.size, 5));
        ROW(STREAK, MIN(t->streak, 4));
        ROW(OWNER, seated);
        ROW(OWNER_HOLDS, step_of(t->counts[t->owner]));
        ROW(WAITING, MIN(t->waiters, 5));
    }
    if (t->locked) ROW(FLAG, 0);
    if (t->jacks) ROW(FLAG, 1);
    if (t->revolution) ROW(FLAG, 2);
    if (RULE(president_falls) && t->later_round && t->last_places[0] == seat && t->places[0] < 0)
        ROW(FLAG, 3);
    return n;
}

static int run_rows(const Table *t, int seat, const Move *m, int16_t *rows) {
    uint8_t hand[CARD_KINDS];
    int every = 0, loose = 0, runs = 0, covered = 0, n = 0;
    memcpy(hand, t->held[seat], sizeof hand);
    for (int i = 0; i < m->size; i++) hand[m->cards[i]]--;
    for (int suit = 0; suit < 4; suit++) {
        int held = 0;
        for (int step = 0; step < 13; step++) {
            int twins = hand[rank_at(t, step) * 4 + suit];
            held |= (twins > 0) << step;
            loose |= (twins > 1) << step;
        }
        int starts = held & held >> 1 & held >> 2, cover = starts | starts << 1 | starts << 2;
        every |= held;
        loose |= held & ~cover;
        runs += bits(cover & ~(cover << 1));
        covered += bits(cover);
    }
    ROW(PLAYS, MIN(MIN(bits(every), bits(loose) + runs), 10));
    ROW(IN_RUNS, MIN(covered, 9));
    return n;
}

static int left_rows(const Table *t, int seat, const Move *m, int reverse, int wins, int16_t *rows) {
    Unseen u = survey(t, seat, reverse);
    int ordinary = strength(t, TWO, reverse) == 12 ? 0xFFF : 0x1FFF;
    int groups = 0, singles = 0, unsure = 0, unlikely = 0, n = 0;
    int twos = t->of_rank[seat][TWO] - count_rank(m, TWO);
    ROW(HAND_TWOS, twos_row(t, twos, reverse));
    for (int rank = 3; rank <= JOKER; rank++) {
        if (!t->of_rank[seat][rank]) continue;
        int count = t->of_rank[seat][rank] - count_rank(m, rank), step = strength(t, rank, reverse);
        if (!count) continue;
        ROW(HAND, step * 5 + MIN(count, 5) - 1);
        if ((rank == TWO && twos_clear(t, reverse)) || (rank == EIGHT && RULE(eight_clears)) ||
            (count >= 4 && (RULE(four_clears) || RULE(discard_fours))))
            step = 13;
        int floor = u.twos >= twos_to_clear(t, count) ? 12 : 0;
        groups++;
        singles += count == 1;
        unsure += step < MAX(floor, highest(u.having[MAX(1, count - u.wilds)]));
        unlikely += step < highest(u.having[count] & ordinary);
    }
    ROW(GROUPS, MIN(groups, 10));
    ROW(SINGLES, MIN(singles, 6));
    if (RULE(last_two_loses) && twos == t->counts[seat] - m->size) ROW(ENDING, 2);
    ROW(UNSURE, 7 * wins + MIN(unsure, 6));
    ROW(UNLIKELY, MIN(unlikely, 6));
    return RULE(runs) ? n + run_rows(t, seat, m, rows + n) : n;
}

static int holds_stronger(const Table *t, int seat, int suit, int step, int reverse) {
    for (int rank = 3; rank < JOKER; rank++)
        if (t->held[seat][rank * 4 + suit] && strength(t, rank, reverse) > step) return 1;
    return 0;
}

static int play_rows(const Table *t, int seat, const Move *m, int *wins, int16_t *rows) {
    int n = 0, size = m->size, now = is_reversed(t);
    int wild_twos = m->is_run || m->rank == TWO ? 0 : count_rank(m, TWO);
    int wild_jokers = m->rank == JOKER ? 0 : count_rank(m, JOKER);
    if (wild_twos || wild_jokers || m->is_run) {
        ROW(WILD_TWOS, MIN(wild_twos, 2));
        ROW(WILD_JOKERS, MIN(wild_jokers, 2));
    }
    if (m->is_run) ROW(EFFECT, RUN);
    if (revolts(t, m)) ROW(EFFECT, REVOLTS);
    if (t->top.size)
        ROW(GAP, MAX(0, MIN(strength(t, m->rank, now) - strength(t, t->top.rank, now), 5)));
    if ((*wins = clears(t, seat, m))) {
        ROW(EFFECT, CLEARS);
        return n;
    }
    if (turns_jacks(t, m)) ROW(EFFECT, TURNS);
    int reverse = now ^ revolts(t, m) ^ turns_jacks(t, m), step = strength(t, m->rank, reverse);
    if (locks(t, m)) {
        ROW(EFFECT, LOCKS);
        if (holds_stronger(t, seat, m->cards[0] & 3, step, reverse)) ROW(EFFECT, HOLDS_SUIT);
    }
    int due[SEATS], count = answerers(t, seat, due), first = count && skips(t, m);
    if (first) ROW(SKIPS, MIN(t->counts[due[0]], 5));
    Unseen u = survey(t, seat, reverse);
    int clearable = !m->is_run && step < 13 && u.twos >= twos_to_clear(t, size);
    int able = 0, lets_out = 0, higher = 0;
    for (int i = first; i < count; i++)
        able += t->counts[due[i]] >= size, lets_out |= t->counts[due[i]] == size;
    for (int rank = 3; rank <= JOKER; rank++)
        if (strength(t, rank, reverse) > step) higher += unseen(t, seat, rank);
    if (clearable) ROW(EFFECT, CLEARABLE);
    if (lets_out) ROW(EFFECT, LETS_OUT);
    int weakest = step + (RULE(equal_rank) == EQUAL_NO), need = m->is_run ? 1 : size;
    int wild_beaters = bits(u.having[MAX(1, need - u.wilds)] >> weakest);
    int sized = (MIN(size, 3) - 1) * 7;
    ROW(ANSWERERS, MIN(able, 4));
    ROW(BEATERS, sized + MIN(bits(u.having[need] >> weakest), 6));
    ROW(WILD_BEATERS, sized + MIN(wild_beaters, 6));
    ROW(HIGHER, step_of(higher));
    ROW(MATCHERS, MIN(unseen(t, seat, m->rank), 3));
    *wins = first == count || !(clearable || (able && wild_beaters));
    return n;
}

/* A move of no cards is passing, or waiting out of turn. */
int move_rows(const Table *t, int seat, const Move *m, int16_t *rows) {
    int n = 0, fewest = MIN(fewest_held(t, seat), 5) - 1, wins = 0, revolution = t->revolution;
    if (!m->size) {
        ROW(KIND, fewest);
        return n + left_rows(t, seat, m, revolution, 0, rows + n);
    }
    int kind = m->kind == DISCARD ? K_DISCARD : K_GIVE;
    if (m->kind == PLAY) {
        kind = seat != t->turn ? K_JUMP : t->top.size ? K_FOLLOW : K_LEAD;
        n = play_rows(t, seat, m, &wins, rows);
        revolution ^= revolts(t, m);
    }
    int step = strength(t, m->rank, is_reversed(t)), weaker = 0;
    for (int rank = 3; rank < JOKER; rank++)
        weaker += t->of_rank[seat][rank] && strength(t, rank, is_reversed(t)) < step;
    ROW(KIND, kind * 5 + fewest);
    ROW(RANK, kind * 14 + step);
    ROW(SIZE, kind * 6 + MIN(m->size, 6) - 1);
    ROW(BREAKS, 4 * (kind == K_LEAD) + MIN(t->of_rank[seat][m->rank] - count_rank(m, m->rank), 3));
    ROW(WEAKER, 5 * (kind == K_LEAD) + MIN(weaker, 4));
    if (RULE(spade_three) && memchr(m->cards, SPADE_THREE, m->size) && unseen(t, seat, JOKER))
        ROW(EFFECT, SPENDS_SPADE);
    if (m->size < t->counts[seat] || kind == K_GIVE)
        return n + left_rows(t, seat, m, revolution, wins, rows + n);
    ROW(ENDING, RULE(last_two_loses) && count_rank(m, TWO));
    return n;
}

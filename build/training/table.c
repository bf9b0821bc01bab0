/* How a move changes the table. It follows rules/transition.py, effects.py and exchange.py. */
#include "table.h"

static void take(Table *t, int seat, int card, int count) {
    t->held[seat][card] += count;
    t->of_rank[seat][card >> 2] += count;
    t->counts[seat] += count;
}

int rivals_of(const Table *t, int seat, int *seats) {
    int found = 0;
    for (int step = 1; step < t->players; step++) {
        int other = (seat + step) % t->players;
        if (t->counts[other]) seats[found++] = other;
    }
    return found;
}

int answerers(const Table *t, int seat, int *seats) {
    int count = rivals_of(t, seat, seats), kept = 0, due = ~t->passed;
    if (RULE(passing) == FREE || !t->top.size) return count;
    if (RULE(passing) == ONE_LAP) {
        due = 0;
        for (int i = 0; i < t->waiters; i++) due |= 1 << t->waiting[i];
    }
    for (int i = 0; i < count; i++)
        if (due >> seats[i] & 1) seats[kept++] = seats[i];
    return kept;
}

static int streak_after(const Table *t, const Move *m) {
    return m->is_run ? 0 : m->size + (t->top.size && t->top.rank == m->rank ? t->streak : 0);
}

int clears(const Table *t, int seat, const Move *m) {
    if (RULE(going_out_clears) && m->size == t->counts[seat]) return 1;
    if (m->is_run) return 0;
    int completes = t->streak && m->rank == t->top.rank && m->rank != JOKER &&
                    streak_after(t, m) == 4 && count_rank(m, m->rank) == m->size;
    int trumps = m->size == 1 && m->cards[0] == SPADE_THREE && t->top.size == 1 &&
                 t->top.rank == JOKER;
    return (m->rank == TWO && twos_clear(t, is_reversed(t))) ||
           (RULE(eight_clears) && m->rank == EIGHT) ||
           (RULE(four_clears) && streak_after(t, m) >= 4) || (RULE(complete_four) && completes) ||
           (RULE(spade_three) && trumps);
}

int skips(const Table *t, const Move *m) {
    return RULE(equal_rank) == EQUAL_SKIPS && !m->is_run && m->size == t->top.size &&
           m->rank == t->top.rank;
}

int locks(const Table *t, const Move *m) {
    int suits[4] = {0};
    if (!RULE(suit_lock) || t->locked || m->size != t->top.size) return 0;
    if (count_rank(m, JOKER) || count_rank(&t->top, JOKER)) return 0;
    for (int i = 0; i < m->size; i++) suits[m->cards[i] & 3]++, suits[t->top.cards[i] & 3]--;
    return !(suits[0] | suits[1] | suits[2] | suits[3]);
}

int revolts(const Table *t, const Move *m) { return RULE(revolution) && !m->is_run && m->size > 3; }

int turns_jacks(const Table *t, const Move *m) {
    return RULE(jack_reverses) && !m->is_run && m->rank == JACK;
}

static void lead(Table *t, int seat) {
    while (!t->counts[seat]) seat = (seat + 1) % t->players;
    t->turn = seat;
    t->waiters = 0;
}

static void clear(Table *t) {
    lead(t, t->owner);
    t->owner = -1;
    t->top.size = t->streak = t->locked = t->jacks = t->passed = 0;
}

static void await_answers(Table *t, const int *seats, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (t->counts[seats[i]]) t->waiting[kept++] = seats[i];
    t->waiters = kept;
    if (kept) t->turn = t->waiting[0];
    else clear(t);
}

static int free_places(const Table *t) {
    int count = 0;
    for (int place = 0; place < t->players; place++) count += t->places[place] < 0;
    return count;
}

static void take_place(Table *t, int seat, int worst) {
    int place = worst ? t->players - 1 : 0;
    while (t->places[place] >= 0) place += worst ? -1 : 1;
    t->places[place] = seat;
}

static void go_out(Table *t, int seat, const Move *m) {
    int president = t->last_places[0], left[SEATS];
    take_place(t, seat, RULE(last_two_loses) && count_rank(m, TWO));
    if (RULE(president_falls) && t->later_round && t->places[0] == seat && t->counts[president] &&
        free_places(t) > 1) {
        for (int card = 0; card < CARD_KINDS; card++)
            take(t, president, card, -t->held[president][card]);
        take_place(t, president, 1);
    }
    if (free_places(t) == 1) {
        rivals_of(t, seat, left);
        take_place(t, left[0], 1);
        t->turn = -1;
    }
}

static void hand_over(Table *t, int giver, int receiver, int card) {
    take(t, giver, card, -1);
    take(t, receiver, card, 1);
}

/* The best card to pay as tribute or, with `sign` -1, the lowest to give back. */
static int extreme_card(const Table *t, int seat, int sign) {
    int best = -1, best_key = -9999;
    for (int card = CLUB_THREE; card < CARD_KINDS; card++) {
        int key = sign * (strength(t, card >> 2, 0) * 4 + (card & 3));
        if (sign > 0 && card >> 2 == TWO && !RULE(tribute_twos)) key -= 100;
        if (t->held[seat][card] && key > best_key) best = card, best_key = key;
    }
    return best;
}

static void go_on_exchanging(Table *t) {
    while (t->debtors) {
        Debt *debt = t->debts;
        if (!debt->count) {
            memmove(t->debts, t->debts + 1, --t->debtors * sizeof(Debt));
        } else if (debt->is_trade || RULE(returns)) {
            t->turn = debt->giver;
            return;
        } else {
            hand_over(t, debt->giver, debt->receiver, extreme_card(t, debt->giver, -1));
            debt->count--;
        }
    }
    lead(t, t->last_places[RULE(later_lead) ? 0 : t->players - 1]);
}

static void pay_tribute(Table *t, int giver, int receiver, int count) {
    count = MIN(count, t->counts[giver]);
    for (int i = 0; i < count; i++) hand_over(t, giver, receiver, extreme_card(t, giver, 1));
    t->debts[t->debtors++] = (Debt){receiver, giver, count, 0};
}

/* Start a round on a table that is all zeros but for its rules, players, last places and `held`. */
void begin(Table *t) {
    const int *places = t->last_places;
    int players = t->players, leader = -1;
    for (int seat = players - 1; seat >= 0; seat--) {
        t->places[seat] = -1;
        if (t->held[seat][CLUB_THREE]) leader = seat;
        for (int card = 0; card < CARD_KINDS; card++) {
            t->of_rank[seat][card >> 2] += t->held[seat][card];
            t->unshown[card >> 2] += t->held[seat][card];
            t->counts[seat] += t->held[seat][card];
        }
    }
    t->owner = -1;
    if (!t->later_round) {
        t->opening = leader >= 0 && RULE(opening);
        lead(t, MAX(leader, 0));
        return;
    }
    pay_tribute(t, places[players - 1], places[0], RULE(tribute));
    if (players >= 4) pay_tribute(t, places[players - 2], places[!RULE(vice_pays)], RULE(vice_tribute));
    if (RULE(cabinet) == 2 && players >= 6) {
        t->debts[t->debtors++] = (Debt){places[2], places[3], 1, 1};
        t->debts[t->debtors++] = (Debt){places[3], places[2], 1, 1};
    }
    go_on_exchanging(t);
}

static void spend(Table *t, int seat, const Move *m) {
    for (int i = 0; i < m->size; i++) {
        take(t, seat, m->cards[i], -1);
        t->unshown[m->cards[i] >> 2]--;
    }
    if (!t->counts[seat]) go_out(t, seat, m);
}

static void play(Table *t, int seat, const Move *m) {
    int due[SEATS], count = answerers(t, seat, due), cleared = clears(t, seat, m);
    int skipping = skips(t, m), first = 0;
    t->revolution ^= revolts(t, m);
    t->jacks ^= turns_jacks(t, m) && !cleared;
    if (locks(t, m) && !cleared) {
        t->locked = 1;
        memset(t->lock, 0, sizeof t->lock);
        for (int i = 0; i < m->size; i++) t->lock[m->cards[i] & 3]++;
    }
    t->streak = streak_after(t, m);
    t->top = *m, t->owner = seat, t->opening = 0;
    spend(t, seat, m);
    if (t->turn < 0) return;
    if (cleared) {
        clear(t);
        return;
    }
    if (RULE(passing) == FREE) t->passed = 0;
    while (first < count && !t->counts[due[first]]) first++; /* a President who has just fallen */
    first += skipping && first < count;
    await_answers(t, due + first, count - first);
}

/* A gift is made one card at a time. */
void apply(Table *t, int seat, const Move *m) {
    if (m->kind == PASS) {
        t->passed |= 1 << seat;
        await_answers(t, t->waiting + 1, t->waiters - 1);
    } else if (m->kind == PLAY) {
        play(t, seat, m);
    } else if (m->kind == GIVE) {
        hand_over(t, seat, t->debts->receiver, m->cards[0]);
        t->debts->count--;
        go_on_exchanging(t);
    } else {
        spend(t, seat, m);
        if (t->counts[seat] || t->turn < 0) return;
        if (t->top.size) await_answers(t, t->waiting, t->waiters);
        else lead(t, t->turn);
    }
}

int table_bytes(void) { return sizeof(Table); }

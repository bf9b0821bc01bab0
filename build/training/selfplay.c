/* Rounds of self-play, and the actor-critic gradients that they give.
 *
 * Both networks are a sum of rows, a ReLU, and the first half of the units less the second. The
 * policy scores a move from its seat's view. The critic, which only steadies the training and is
 * not shipped, also sees the other hands.
 */
#include <math.h>
#include <stdlib.h>

#include "table.h"

enum { MOST_WEIGHED = 48, MOST_ROWS = 80, CRITIC_MOST = 320, MOST_DECISIONS = 1024 };
enum { LEARNER, SETTLED, PAST, PLAIN, SLOPPY }; /* who plays a seat; see recipe.py */
static const float CRITIC_SCALE = 0.125f;

typedef float Layer[HIDDEN];

typedef struct {
    const Layer *policy, *past, *critic;
    Layer *policy_gradient, *critic_gradient;
    float entropy, lambda;
    uint64_t seed;
    double decisions, uncertainty, critic_error; /* sums, for the progress bar */
} Job;

typedef struct {
    int seat, moves, chosen, shared, critic_count, own[MOST_WEIGHED];
    float value, chance[MOST_WEIGHED];
    int16_t table[MOST_ROWS], critic[CRITIC_MOST], rows[MOST_WEIGHED][MOST_ROWS];
    Layer critic_sum, sum[MOST_WEIGHED];
} Decision;

typedef struct {
    Job *job;
    Moves moves;
    int count;
    Decision decisions[MOST_DECISIONS + 1];
} Workspace;

static uint32_t draw(Job *job, uint32_t below) { /* Knuth's 64-bit generator, by its high bits */
    job->seed = job->seed * 6364136223846793005u + 1442695040888963407u;
    return (job->seed >> 32) * below >> 32;
}

/* Half a layer fits in the vector registers, so the sums are made in halves. */
enum { LANES = 8, HALF = HIDDEN / 2 / LANES };
typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

static void add_rows(float *sum, const Layer *weights, const int16_t *rows, int count) {
    for (int from = 0; from < 2 * HALF; from += HALF) {
        Vector part[HALF];
        for (int v = 0; v < HALF; v++) part[v] = ((Vector *)sum)[from + v];
        for (int i = 0; i < count; i++)
            for (int v = 0; v < HALF; v++) part[v] += ((const Vector *)weights[rows[i]])[from + v];
        for (int v = 0; v < HALF; v++) ((Vector *)sum)[from + v] = part[v];
    }
}

static float output(const float *sum) {
    float total = 0;
    for (int h = 0; h < HIDDEN / 2; h++) total += fmaxf(sum[h], 0) - fmaxf(sum[h + HIDDEN / 2], 0);
    return total;
}

static void slope_of(float *slope, const float *sum, float size) {
    for (int h = 0; h < HIDDEN; h++) slope[h] = sum[h] > 0 ? (h < HIDDEN / 2 ? size : -size) : 0;
}

static void spread(Layer *gradient, const int16_t *rows, int count, const float *slope) {
    for (int from = 0; from < 2 * HALF; from += HALF) {
        Vector part[HALF];
        for (int v = 0; v < HALF; v++) part[v] = ((const Vector *)slope)[from + v];
        for (int i = 0; i < count; i++)
            for (int v = 0; v < HALF; v++) ((Vector *)gradient[rows[i]])[from + v] += part[v];
    }
}

/* The seat's own inputs, then those of each other hand as if it waited: the next three apart. */
static void judge(const Table *t, Decision *d, const Layer *critic) {
    int rivals[SEATS], count = rivals_of(t, d->seat, rivals), n = d->shared;
    memcpy(d->critic, d->table, n * sizeof(int16_t));
    n += move_rows(t, d->seat, &(Move){.kind = PASS}, d->critic + n);
    for (int i = 0; i < count; i++) {
        int end = n + move_rows(t, rivals[i], &(Move){.kind = PASS}, d->critic + n);
        d->critic[n] = IN_ENDING + 1; /* in place of its KIND row, which says nothing here */
        for (; n < end; n++) d->critic[n] += (1 + MIN(i, 3)) * (ROWS - IN_ENDING);
    }
    d->critic_count = n;
    memset(d->critic_sum, 0, sizeof(Layer));
    add_rows(d->critic_sum, critic, d->critic, n);
    d->value = CRITIC_SCALE * output(d->critic_sum);
}

static int by_network(const Table *t, Workspace *w, int seat, int role) {
    Decision *d = &w->decisions[w->count];
    const Layer *weights = role == PAST ? w->job->past : w->job->policy;
    Layer shared = {0};
    float best = -1e30f, total = 0;
    d->seat = seat, d->moves = w->moves.count;
    d->shared = table_rows(t, seat, d->table);
    add_rows(shared, weights, d->table, d->shared);
    for (int i = 0; i < d->moves; i++) {
        d->own[i] = move_rows(t, seat, &w->moves.move[i], d->rows[i]);
        memcpy(d->sum[i], shared, sizeof(Layer));
        add_rows(d->sum[i], weights, d->rows[i], d->own[i]);
        d->chance[i] = output(d->sum[i]);
        if (d->chance[i] > best) best = d->chance[i], d->chosen = i;
    }
    if (role == SETTLED) return d->chosen;
    for (int i = 0; i < d->moves; i++) total += d->chance[i] = expf(d->chance[i] - best);
    float roll = draw(w->job, 1 << 24) / (float)(1 << 24);
    for (int i = 0; i < d->moves; i++) {
        d->chance[i] /= total;
        if (roll >= 0 && (roll -= d->chance[i]) < 0) d->chosen = i;
    }
    if (role == LEARNER && w->count < MOST_DECISIONS) {
        judge(t, d, w->job->critic);
        w->count++;
    }
    return d->chosen;
}

/* The weakest natural set, whole to lead. A sloppy player sometimes does anything at all. */
static int by_habit(const Table *t, Workspace *w, int seat, int role) {
    int best = 0, least = 9999;
    if (role == SLOPPY && !draw(w->job, 5)) return draw(w->job, w->moves.count);
    for (int i = 0; seat == t->turn && i < w->moves.count; i++) {
        const Move *m = &w->moves.move[i];
        int cost = strength(t, m->rank, is_reversed(t)) * 32 + (t->top.size ? m->size : -m->size);
        if (m->size && m->kind != DISCARD && count_rank(m, m->rank) == m->size && cost < least)
            best = i, least = cost;
    }
    return best;
}

/* Returns whether the seat moved. Out of turn, the first choice is to wait. */
static int ask(Table *t, Workspace *w, int seat, int role) {
    Moves *moves = &w->moves;
    if (!t->counts[seat]) return 0;
    list_moves(t, seat, moves);
    if (!moves->count) return 0;
    if (seat != t->turn) moves->move[moves->count++] = moves->move[0], moves->move[0] = (Move){0};
    while (moves->count > MOST_WEIGHED) { /* only with two decks, wild cards and suits that count */
        int dropped = 1 + draw(w->job, moves->count - 1);
        moves->move[dropped] = moves->move[--moves->count];
    }
    int chosen = moves->count == 1 ? 0 : (role >= PLAIN ? by_habit : by_network)(t, w, seat, role);
    if (seat != t->turn && !chosen) return 0;
    apply(t, seat, &moves->move[chosen]);
    return 1;
}

static void deal(Table *t, Job *job) {
    uint8_t deck[108];
    int count = 0, players = t->players, first = t->later_round ? draw(job, players) : 0;
    for (int pack = 0; pack < 1 + (players >= RULE(second_deck_from)); pack++)
        for (int card = CLUB_THREE; card < JOKER_CARD + RULE(jokers); card++)
            deck[count++] = MIN(card, JOKER_CARD);
    for (int dealt = 0; count; dealt++) {
        int index = draw(job, count);
        t->held[(first + dealt) % players][deck[index]]++;
        deck[index] = deck[--count];
    }
    for (int seat = 0; seat < players; seat++) {
        int other = draw(job, seat + 1);
        t->last_places[seat] = t->last_places[other];
        t->last_places[other] = seat;
    }
    begin(t);
}

static void push(Job *job, const Decision *d, float advantage) {
    Layer slope, shared = {0};
    float uncertainty = 0;
    for (int i = 0; i < d->moves; i++) uncertainty -= d->chance[i] * logf(d->chance[i] + 1e-12f);
    for (int i = 0; i < d->moves; i++) {
        float chance = d->chance[i];
        float size = advantage * ((i == d->chosen) - chance) -
                     job->entropy * chance * (logf(chance + 1e-12f) + uncertainty);
        if (fabsf(size) < 1e-4f) continue;
        slope_of(slope, d->sum[i], size);
        spread(job->policy_gradient, d->rows[i], d->own[i], slope);
        for (int h = 0; h < HIDDEN; h++) shared[h] += slope[h];
    }
    spread(job->policy_gradient, d->table, d->shared, shared);
    slope_of(slope, d->critic_sum, advantage * CRITIC_SCALE);
    spread(job->critic_gradient, d->critic, d->critic_count, slope);
    job->decisions++, job->uncertainty += uncertainty, job->critic_error += advantage * advantage;
}

/* The reward runs from 1 for first place to -1 for last. Advantages are GAE(lambda). */
static void learn(const Table *t, Workspace *w) {
    float target[SEATS];
    for (int place = 0; place < t->players; place++)
        target[t->places[place]] = 1 - 2.f * place / (t->players - 1);
    while (w->count) {
        const Decision *d = &w->decisions[--w->count];
        float advantage = target[d->seat] - d->value;
        push(w->job, d, advantage);
        target[d->seat] = d->value + w->job->lambda * advantage;
    }
}

int workspace_bytes(void) { return sizeof(Workspace); }

/* A round's plan is its rules, players, whether it has an exchange, and each seat's role.
 * Each seat's place is written over its role. */
void play_rounds(Job *job, Workspace *w, int32_t *plans, int rounds) {
    w->job = job;
    for (; rounds--; plans += RULE_COUNT + 2 + SEATS) {
        Table table = {.players = plans[RULE_COUNT], .later_round = plans[RULE_COUNT + 1]};
        int32_t *roles = plans + RULE_COUNT + 2;
        memcpy(table.rule, plans, sizeof table.rule);
        deal(&table, job);
        for (int mover = table.turn; table.turn >= 0;) {
            int turn = table.turn, moved = -1;
            for (int step = 1; step <= table.players && moved < 0; step++) {
                int seat = (mover + step) % table.players;
                if (seat != turn && ask(&table, w, seat, roles[seat])) moved = seat;
            }
            if (moved < 0) ask(&table, w, moved = turn, roles[turn]);
            mover = moved;
        }
        learn(&table, w);
        for (int place = 0; place < table.players; place++) roles[table.places[place]] = place;
    }
}

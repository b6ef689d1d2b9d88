//! What the solver remembers of the positions that it has searched.

const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;

// An entry holds, from the top: the key, the effort spent, the kind of bound, and the score.
const KEY_SHIFT: u32 = 15;
const EFFORT_SHIFT: u32 = 7;
const IS_FLOOR: u64 = 1 << 6;
const SCORE: u64 = IS_FLOOR - 1;
const SCORE_OFFSET: i32 = 32;

/// A bound on one position's score. Whole keys are kept, so a collision cannot give a wrong score.
#[derive(Clone, Copy, Default)]
struct Entry(u64);

impl Entry {
    fn key(self) -> u64 {
        self.0 >> KEY_SHIFT
    }

    fn effort(self) -> u8 {
        (self.0 >> EFFORT_SHIFT) as u8
    }

    fn is_floor(self) -> bool {
        self.0 & IS_FLOOR != 0
    }

    fn score(self) -> i32 {
        (self.0 & SCORE) as i32 - SCORE_OFFSET
    }
}

/// The entry that took the most effort, and the latest.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Bucket([Entry; 2]);

/// A hash table that stays small enough for the processor's caches until one position outgrows it.
pub(super) struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    stored_for_this_position: usize,
}

impl Table {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self {
            buckets: vec![Bucket::default(); FIRST_BUCKETS],
            most_buckets: most_bytes / size_of::<Bucket>(),
            stored_for_this_position: 0,
        }
    }

    pub(super) fn begin_position(&mut self) {
        self.stored_for_this_position = 0;
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        // Fibonacci hashing, scaled to the length without a division.
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((hash * self.buckets.len() as u64) >> 32) as usize
    }

    /// A stored bound that tells whether the position's score reaches `target`.
    #[inline(always)]
    pub(super) fn verdict(&self, key: u64, target: i32) -> Option<i32> {
        let [costly, latest] = self.buckets[self.index(key)].0;
        let entry = if costly.key() == key { costly } else { latest };
        (entry.key() == key && (entry.score() >= target) == entry.is_floor()).then(|| entry.score())
    }

    /// A score that the position cannot beat. It does not branch on what it reads, so that several
    /// look-ups wait for memory at the same time.
    #[inline(always)]
    pub(super) fn ceiling(&self, key: u64) -> i32 {
        let read = |entry: Entry| {
            let is_ceiling = entry.0 & ((!0 << KEY_SHIFT) | IS_FLOOR) == key << KEY_SHIFT;
            std::hint::select_unpredictable(is_ceiling, entry.score(), SCORE_OFFSET)
        };
        let [costly, latest] = self.buckets[self.index(key)].0;
        read(costly).min(read(latest))
    }

    #[inline(always)]
    pub(super) fn store(&mut self, key: u64, score: i32, is_floor: bool, nodes: u64) {
        let effort = u64::from((nodes | 1).ilog2());
        let bound = (u64::from(is_floor) * IS_FLOOR) | (score + SCORE_OFFSET) as u64;
        self.place(Entry((key << KEY_SHIFT) | (effort << EFFORT_SHIFT) | bound));
        if self.buckets.len() < self.most_buckets {
            self.stored_for_this_position += 1;
            if self.stored_for_this_position > 2 * self.buckets.len() {
                self.grow();
            }
        }
    }

    #[inline(always)]
    fn place(&mut self, entry: Entry) {
        let index = self.index(entry.key());
        let [costly, latest] = &mut self.buckets[index].0;
        if costly.key() == entry.key() {
            *costly = entry;
        } else if entry.effort() >= costly.effort() {
            *latest = std::mem::replace(costly, entry);
        } else {
            *latest = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); (self.buckets.len() * GROWTH).min(self.most_buckets)];
        let entries =
            std::mem::replace(&mut self.buckets, larger).into_iter().flat_map(|bucket| bucket.0);
        entries.filter(|entry| entry.key() != 0).for_each(|entry| self.place(entry));
    }
}

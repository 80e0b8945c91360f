//! A player that goes by rule of thumb, and never looks ahead.

use super::{
    blocks::Blocks,
    classes::{Classes, Word},
    cut::Cut,
};

pub(super) struct Greedy<'a, W> {
    pub classes: &'a Classes<W>,
    pub blocks: Blocks<W>,
    /// The multiset of the stock, which anyone can work out from the table.
    pub to_come: W,
}

impl<W: Word> Greedy<'_, W> {
    /// The highest draw that is sure to leave a top of its host. `next` counts only if it is open.
    #[inline(always)]
    pub fn gapless_draw(&self, next: W) -> Option<W> {
        let Greedy { classes, blocks, .. } = self;
        let spare = classes.several(blocks.tops) | classes.open(next);
        (blocks.draws(classes, next) & classes.guests(spare)).each().next()
    }

    /// How bad it is to cover the last top of this class's host. The weights were tuned on deals
    /// from 1,000,000 up.
    #[inline(always)]
    pub fn harm(&self, class: W) -> i8 {
        let Greedy { classes, blocks, to_come } = self;
        let gap = classes.hosts(class);
        let above = classes.hosts(gap);
        let locks_a_base = blocks.free.meets(gap) && !above.is_zero();
        let splits_a_block = blocks.tops.meets(above);
        4 * i8::from(locks_a_base) + i8::from(splits_a_block) - classes.count(*to_come, gap) as i8
    }

    /// How many cards of a class are on the table.
    #[inline(always)]
    pub fn dealt(&self, class: W) -> u8 {
        self.classes.copies as u8 - self.classes.count(self.to_come, class)
    }

    /// Plays through a stock, from its end, and tells how many cards stay in it. It adds what that
    /// cost to `work`, in which opening a gap counts as five plain draws.
    #[inline(always)]
    pub fn play(mut self, stock: &[W], work: &mut usize) -> usize {
        let classes = self.classes;
        for (place, &next) in stock.iter().enumerate().rev() {
            let is_base = if let Some(class) = self.gapless_draw(next) {
                *work += 1;
                self.blocks.cover(classes, class, next)
            } else if let Some(class) =
                self.blocks.draws(classes, next).each().min_by_key(|&class| self.harm(class))
            {
                *work += 5;
                let (dealt, is_base) =
                    (self.dealt(classes.hosts(class)), self.blocks.cover(classes, class, next));
                Cut::new(&mut self.blocks, classes, class, |_| dealt)
                    .share(&mut self.blocks, classes);
                is_base
            } else {
                return place + 1;
            };
            self.blocks.receive(classes, next, is_base);
            self.to_come = classes.minus(self.to_come, next);
        }
        0
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = u8> + Clone {
    let mut mask = mask.into();
    core::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as u8;
            mask &= mask - 1;
            lowest
        })
    })
}

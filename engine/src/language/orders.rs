//! Orders of a word's arguments.

/// For each place among some arguments, the place that it is filled from.
pub type Order = Vec<usize>;

/// Every order of `count` arguments that can be reached by these steps, the unchanged one first.
pub(crate) fn generated(count: usize, steps: &[Order]) -> Vec<Order> {
    let mut orders = vec![Order::from_iter(0..count)];
    let mut next = 0;
    while let Some(order) = orders.get(next).cloned() {
        for step in steps {
            let moved = step.iter().map(|&place| order[place]).collect();
            if !orders.contains(&moved) {
                orders.push(moved);
            }
        }
        next += 1;
    }
    orders
}

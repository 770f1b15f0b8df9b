// 反噬: when you take damage, deal as much to its source.

fn has_source(hit) {
    hit.source != () && hit.source != me
}

fn fanshi(hit) {
    damage(hit.source, hit.amount);
}

fn poke(aim) {
    lose_hp(aim.target, 1);
}

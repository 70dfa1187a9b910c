from worldofpane.rules.road.tiles import Direction, Tile


def test_distance_is_a_straight_line_and_a_radius_includes_its_rim():
    assert Tile(1, 1).distance_squared(Tile(4, 5)) == 25
    assert Tile(1, 1).is_within(5, of=Tile(4, 5))
    assert not Tile(1, 1).is_within(1, of=Tile(2, 2))


def test_up_is_towards_the_top_row():
    assert Tile(3, 1).step(Direction.UP) == Tile(3, 0)


def test_neighbours_share_an_edge():
    assert set(Tile(1, 1).neighbours()) == {Tile(1, 0), Tile(2, 1), Tile(1, 2), Tile(0, 1)}

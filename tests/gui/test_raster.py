import numpy as np

from gui.raster import Raster

RED_AND_BLUE = np.array([[255, 0, 0, 1], [0, 0, 255, 1]], np.float32)


def drawn(xy, codes):
    """Opacity, red, green and blue of each pixel."""
    codes, colours = np.array(codes, np.int32), (RED_AND_BLUE * 0, RED_AND_BLUE)
    shapes, stamps, as_is = np.zeros(2, np.uint8), np.ones((1, 1, 1), np.float32), np.array([1.0, 0, 1, 0])
    pixels = Raster().render(
        (20, 20), np.array(xy, float).T.copy(), as_is, (codes, codes), colours, shapes, stamps, None
    )
    return pixels[..., None] >> np.array([24, 16, 8, 0]) & 255


def test_no_cluster_hides_another_by_its_order():
    one, other = (drawn([(5, 5)] * 40_000, codes) for codes in ([0] * 20_000 + [1] * 20_000, [1, 0] * 20_000))
    assert one[5, 5].tolist() == other[5, 5].tolist() == [255, 127, 0, 127]


def test_density_shows_and_a_lone_point_stays_plain():
    opacity = drawn([(3, 3)] + [(9, 9)] * 30 + [(15, 15)] * 1000, [0] * 1031)[..., 0]
    assert 0 == opacity[3, 9] < 100 < opacity[3, 3] < opacity[9, 9] < opacity[15, 15]

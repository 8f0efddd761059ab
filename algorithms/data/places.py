"""Latitude and longitude, and the map on which they are drawn."""

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.text import InputError, tr
from algorithms.data.column_facts import Facts
from algorithms.data.features import Axis
from algorithms.data.table import Column

_LATITUDE = {"lat", "latitude", "latitud", "breite", "breitengrad", "纬度"}
_LONGITUDE = {"lon", "long", "lng", "longitude", "longitud", "längengrad", "经度"}
# In “lat accel” and “long force”, the words are short for lateral and longitudinal.
_MOTION = {"acc", "accel", "acceleration", "force", "g", "slip", "speed", "vel", "velocity"}
_KM_PER_DEGREE = 111.195


def named_places(columns: list[Column]) -> tuple[int, int] | None:
    """Which of two columns is the longitude and which the latitude, if their names and values say so."""
    if len(columns) == 2 and not Facts(columns[0]).mentions(_MOTION):
        for east, north in ((0, 1), (1, 0)):
            named = Facts(columns[east]).mentions(_LONGITUDE) and Facts(columns[north]).mentions(_LATITUDE)
            if named and _fit(columns[east], columns[north]):
                return east, north
    return None


def places(columns: list[Column]) -> tuple[int, int]:
    """For columns that the user says are places. Unless the names tell, latitude comes first if it can."""
    orders = ((1, 0), (0, 1)) if len(columns) == 2 else ()
    found = named_places(columns) or next((o for o in orders if _fit(columns[o[0]], columns[o[1]])), None)
    if not found:
        raise InputError(
            tr("Great-circle distance needs two columns in degrees: a latitude and a longitude.")
        )
    return found


def _fit(east: Column, north: Column) -> bool:
    if any(
        column.numbers is None or column.levels or column.missing == len(column) for column in (east, north)
    ):
        return False
    return Facts(east).within(-180, 360) and Facts(north).within(-90, 90)


def map_axes(east: Axis, north: Axis, longitudes: Floats, latitudes: Floats) -> tuple[Axis, Axis]:
    """Kilometres, true at the middle latitude. The map's edge lies in the widest stretch without a place."""
    around = np.sort((longitudes + 180) % 360 - 180)
    gaps = np.diff(around, prepend=around[-1] - 360)
    edge = float(around[gaps.argmax()] - gaps.max() / 2)
    shrink = max(float(np.cos(np.radians(latitudes.min() + latitudes.max()) / 2)), 0.1)
    return (
        Axis(east.column, fill=east.fill, unit=1 / (_KM_PER_DEGREE * shrink), west=edge),
        Axis(north.column, fill=north.fill, unit=1 / _KM_PER_DEGREE),
    )

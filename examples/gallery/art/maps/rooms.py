#!/usr/bin/env python3
"""Writes ../../assets/maps/rooms.ldtk from the plan below, with the fields that LDtk 1.5.3 saves.

The project holds the rules that made its tiles, so it can be edited further in LDtk.
"""
import json
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# A wall is #, water ~, a cracked wall %, a gem *, a pot p and the start @.
PLAN = """
################################################
#p............p##~~~~~~...#...*##p...#....#...p#
#..*.....~~~....%~~*~~....#....##..*.#.##.%..*.#
#.......~~~~~....~~~~~.........%%......##.#....#
#...##...~~~..................p##....#....#....#
#...##.........##....p...p.....###%###..####.###
#p.......*.....##..............##..............#
######...#############....##############...#####
######...#############....##############...#####
#p.........%..*##p............p##p.....~~~....p#
#..#..#....#...##...*......*...##..*..~~~~~....#
#..........#####.......@.............~~~*~~~...#
#..#..#.................~~~...........~~~~~....#
#.....*........##..%%..~~~~~...##......~~~..*..#
#p............p##p.%*%..~~~...p##p............p#
################################################
""".split()
NAMES = ["Spring", "Baths", "Vault", "Pillars", "Court", "Pond"]
CELL, COLUMNS, ROWS, ACROSS = 40, 16, 8, 3
VALUES = [("#", "wall", "#56678F"), ("~", "water", "#3F9BD6"), ("%", "cracked", "#B9785A")]
WALL, WATER, CRACKED = 1, 2, 3
TILESET, ENTITIES, WALLS, FLOOR, FIRST_ENTITY, FIRST_LEVEL = 1, 2, 3, 4, 10, 20
KINDS = [("@", "Start", None), ("*", "Gem", 8), ("p", "Pot", 9)]


@dataclass
class Rule:
    """A value must be there, its negative must not, and 0 is anything. The first rule is drawn on top."""
    uid: int
    tile: int
    center: int
    above: int = 0
    below: int = 0
    alpha: float = 1
    modulo: tuple[int, int] = (1, 1)


RULES = {
    WALLS: [Rule(30, 3, WALL, below=-WALL), Rule(31, 2, WALL), Rule(32, 4, CRACKED),
            Rule(33, 5, -WALL, above=WALL, alpha=0.25), Rule(34, 7, WATER, above=-WATER), Rule(35, 6, WATER)],
    FLOOR: [Rule(36, 1, -WALL, modulo=(5, 3)), Rule(37, 0, -WALL)],
}


def iid(name: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, name))


def define_rule(rule: Rule) -> Json:
    return {
        "uid": rule.uid, "active": True, "size": 3, "tileRectsIds": [[rule.tile]], "alpha": rule.alpha, "chance": 1,
        "breakOnMatch": rule.alpha == 1, "pattern": [0, rule.above, 0, 0, rule.center, 0, 0, rule.below, 0],
        "flipX": False, "flipY": False, "xModulo": rule.modulo[0], "yModulo": rule.modulo[1], "xOffset": 0,
        "yOffset": 0, "tileXOffset": 0, "tileYOffset": 0, "tileRandomXMin": 0, "tileRandomXMax": 0,
        "tileRandomYMin": 0, "tileRandomYMax": 0, "checker": "None", "tileMode": "Single", "pivotX": 0, "pivotY": 0,
        "outOfBoundsValue": None, "invalidated": False, "perlinActive": False, "perlinSeed": 1, "perlinScale": 0.2,
        "perlinOctaves": 2,
    }


def define_layer(uid: int, name: str, kind: str) -> Json:
    values = [{"value": i + 1, "identifier": value, "color": color, "tile": None, "groupUid": 0}
              for i, (_, value, color) in enumerate(VALUES)]
    groups = [{"uid": 40 + uid, "name": name, "color": None, "icon": None, "active": True, "isOptional": False,
               "rules": [define_rule(rule) for rule in RULES[uid]], "usesWizard": False, "requiredBiomeValues": [],
               "biomeRequirementMode": 0}] if uid in RULES else []
    return {
        "__type": kind, "identifier": name, "type": kind, "uid": uid, "doc": None, "uiColor": None, "gridSize": CELL,
        "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": False,
        "hideFieldsWhenInactive": False, "canSelectWhenInactive": True, "renderInWorldView": True, "pxOffsetX": 0,
        "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": True, "requiredTags": [],
        "excludedTags": [], "autoTilesKilledByOtherLayerUid": None, "uiFilterTags": [], "useAsyncRender": False,
        "intGridValues": values if uid == WALLS else [], "intGridValuesGroups": [], "autoRuleGroups": groups,
        "autoSourceLayerDefUid": WALLS if uid == FLOOR else None, "tilesetDefUid": TILESET if groups else None,
        "tilePivotX": 0, "tilePivotY": 0, "biomeFieldUid": None,
    }


def picture(tile: int | None) -> Json | None:
    return None if tile is None else {"tilesetUid": TILESET, "x": tile * CELL, "y": 0, "w": CELL, "h": CELL}


def define_entity(uid: int, name: str, tile: int | None) -> Json:
    return {
        "identifier": name, "uid": uid, "tags": [], "exportToToc": False, "allowOutOfBounds": False, "doc": None,
        "width": CELL, "height": CELL, "resizableX": False, "resizableY": False, "minWidth": None, "maxWidth": None,
        "minHeight": None, "maxHeight": None, "keepAspectRatio": False, "tileOpacity": 1, "fillOpacity": 0.1,
        "lineOpacity": 1, "hollow": False, "color": "#FFC857", "renderMode": "Tile" if tile else "Rectangle",
        "showName": True, "tilesetId": TILESET if tile else None, "tileRenderMode": "FitInside",
        "tileRect": picture(tile), "uiTileRect": None, "nineSliceBorders": [], "maxCount": 0,
        "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0.5, "pivotY": 0.5, "fieldDefs": [],
    }


def apply_rules(rules: list[Rule], values: list[int]) -> list[Json]:
    def holds(wanted: int, index: int) -> bool:
        return wanted == 0 or (0 <= index < len(values) and (values[index] == abs(wanted)) == (wanted > 0))

    tiles: list[Json] = []
    free = list(range(len(values)))
    for rule in rules:
        found = [i for i in free if i % COLUMNS % rule.modulo[0] == 0 and i // COLUMNS % rule.modulo[1] == 0
                 and holds(rule.center, i) and holds(rule.above, i - COLUMNS) and holds(rule.below, i + COLUMNS)]
        tiles[:0] = [{"px": [i % COLUMNS * CELL, i // COLUMNS * CELL], "src": [rule.tile * CELL, 0], "f": 0,
                      "t": rule.tile, "d": [rule.uid, i], "a": rule.alpha} for i in found]
        free = [i for i in free if i not in found or rule.alpha < 1]
    return tiles


def place_entities(level: str, cells: str, left: int, top: int) -> list[Json]:
    entities = []
    for i, cell in enumerate(cells):
        x, y = i % COLUMNS * CELL + CELL // 2, i // COLUMNS * CELL + CELL // 2
        entities += [{"__identifier": name, "__grid": [i % COLUMNS, i // COLUMNS], "__pivot": [0.5, 0.5], "__tags": [],
                      "__tile": picture(tile), "__smartColor": "#FFC857", "iid": iid(f"{level} {i}"), "width": CELL,
                      "height": CELL, "defUid": FIRST_ENTITY + kind, "px": [x, y], "fieldInstances": [],
                      "__worldX": left + x, "__worldY": top + y}
                     for kind, (sign, name, tile) in enumerate(KINDS) if sign == cell]
    return entities


def make_level(index: int, layers: list[Json]) -> Json:
    name, column, row = NAMES[index], index % ACROSS, index // ACROSS
    cells = "".join(line[column * COLUMNS:][:COLUMNS] for line in PLAN[row * ROWS:][:ROWS])
    values = ["".join(sign for sign, _, _ in VALUES).find(cell) + 1 for cell in cells]
    left, top = column * COLUMNS * CELL, row * ROWS * CELL
    steps = [(other, i % ACROSS - column, i // ACROSS - row) for i, other in enumerate(NAMES) if i != index]
    return {
        "identifier": name, "iid": iid(name), "uid": FIRST_LEVEL + index, "worldX": left, "worldY": top,
        "worldDepth": 0, "pxWid": COLUMNS * CELL, "pxHei": ROWS * CELL, "__bgColor": "#141928", "bgColor": None,
        "useAutoIdentifier": False, "bgRelPath": None, "bgPos": None, "bgPivotX": 0.5, "bgPivotY": 0.5,
        "__smartColor": "#9AA8C7", "__bgPos": None, "externalRelPath": None, "fieldInstances": [],
        "layerInstances": [{
            "__identifier": layer["identifier"], "__type": layer["type"], "__cWid": COLUMNS, "__cHei": ROWS,
            "__gridSize": CELL, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
            "__tilesetDefUid": layer["tilesetDefUid"], "__tilesetRelPath": layer["tilesetDefUid"] and "rooms.png",
            "iid": iid(f"{name} {layer['identifier']}"), "levelId": FIRST_LEVEL + index, "layerDefUid": layer["uid"],
            "pxOffsetX": 0, "pxOffsetY": 0, "visible": True, "optionalRules": [],
            "intGridCsv": values if layer["uid"] == WALLS else [],
            "autoLayerTiles": apply_rules(RULES.get(layer["uid"], []), values), "seed": 1, "overrideTilesetUid": None,
            "gridTiles": [],
            "entityInstances": place_entities(name, cells, left, top) if layer["uid"] == ENTITIES else [],
        } for layer in layers],
        "__neighbours": [{"levelIid": iid(other), "dir": ["", "s", "n"][down] + ["", "e", "w"][across]}
                         for other, across, down in steps if abs(across) <= 1],
    }


def make_project() -> Json:
    layers = [define_layer(ENTITIES, "Entities", "Entities"), define_layer(WALLS, "Walls", "IntGrid"),
              define_layer(FLOOR, "Floor", "AutoLayer")]
    tileset = {
        "__cWid": 10, "__cHei": 1, "identifier": "Rooms", "uid": TILESET, "relPath": "rooms.png", "embedAtlas": None,
        "pxWid": 10 * CELL, "pxHei": CELL, "tileGridSize": CELL, "spacing": 0, "padding": 0, "tags": [],
        "tagsSourceEnumUid": None, "enumTags": [], "customData": [], "savedSelections": [], "cachedPixelData": None,
    }
    entities = [define_entity(FIRST_ENTITY + i, name, tile) for i, (_, name, tile) in enumerate(KINDS)]
    return {
        "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"},
        "iid": iid("rooms"), "jsonVersion": "1.5.3", "appBuildId": 473702, "nextUid": 100,
        "identifierStyle": "Capitalize", "toc": [], "worldLayout": "GridVania", "worldGridWidth": COLUMNS * CELL,
        "worldGridHeight": ROWS * CELL, "defaultLevelWidth": COLUMNS * CELL, "defaultLevelHeight": ROWS * CELL,
        "defaultPivotX": 0.5, "defaultPivotY": 0.5, "defaultGridSize": CELL, "defaultEntityWidth": CELL,
        "defaultEntityHeight": CELL, "bgColor": "#20283D", "defaultLevelBgColor": "#141928", "minifyJson": True,
        "externalLevels": False, "exportTiled": False, "simplifiedExport": False, "imageExportMode": "None",
        "exportLevelBg": True, "pngFilePattern": None, "backupOnSave": False, "backupLimit": 10,
        "backupRelPath": None, "levelNamePattern": "Level_%idx", "tutorialDesc": None, "customCommands": [],
        "flags": [],
        "defs": {"layers": layers, "entities": entities, "tilesets": [tileset], "enums": [], "externalEnums": [],
                 "levelFields": []},
        "levels": [make_level(i, layers) for i in range(len(NAMES))], "worlds": [], "dummyWorldIid": iid("world"),
    }


if __name__ == "__main__":
    path = Path(__file__).resolve().parents[2] / "assets" / "maps" / "rooms.ldtk"
    path.write_text(json.dumps(make_project(), separators=(",", ":")) + "\n")

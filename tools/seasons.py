"""The colours of each landscape's land."""

from typing import NamedTuple


# fmt: off
class Season(NamedTuple):
    seed: int = 11
    crops: tuple[str, ...] = (
        "#a9b07c", "#9ca875", "#b5b684", "#c6bd8a", "#d0c290",
        "#a3ab79", "#b9aa7f", "#92a070", "#bcba88", "#adb381",
    )
    boundary: tuple[str, float, float] = ("#69724a", 0.8, 0.25)  # colour, width and opacity
    furrow: tuple[str, float, float] = ("#5d5630", 1, 0.13)
    meadow: str = "#8a9c6d"
    leaves: tuple[str, ...] = ("#566c44", "#72885a", "#7c8852")  # the deepest first
    leaf_light: str = "#c4d090"
    woods: int = 11
    hedges: float = 0.14
    roofs: tuple[str, ...] = ("#b5704f", "#a9664a", "#bd8060", "#85858a")
    road: tuple[str, str] = ("#766748", "#e6dab4")  # edge and surface
    river: tuple[str, str, str, str] = ("#d2cca4", "#56747a", "#82a5a9", "#a3c0bf")  # bank inward
    earth: str = "#937c5d"
    spoil: str = "#b3a07a"
    parapet: str = "#dccfa8"
    pool: str = "#77878a"
    paving: str = "#bfb595"
    haze: str = "#e9dfc4"
    thickness: float = 0.15  # of the haze
    ruined: bool = False


SEASONS = {
    "summer": Season(),
    "autumn": Season(
        seed=23,
        crops=(
            "#a08a64", "#94805f", "#b09a6c", "#bda674", "#8c7b5e",
            "#9c9268", "#a88c62", "#91895f", "#b3a07a", "#9a8462",
        ),
        boundary=("#54452c", 0.9, 0.3), furrow=("#4a3a22", 1.1, 0.17), meadow="#857f5c",
        leaves=("#7a5430", "#b9772f", "#c2993c", "#a2502c", "#77713c"), leaf_light="#f0cf80",
        roofs=("#8f6048", "#77706a"), road=("#5c4c36", "#c9b891"),
        river=("#a8987a", "#4f5c5c", "#7d9092", "#a2b1af"),
        earth="#7f6b53", spoil="#968264", parapet="#c4b390", pool="#8fa0a4", paving="#a59a88",
        haze="#e8e0cc", thickness=0.27, ruined=True,
    ),
    "winter": Season(
        seed=37,
        crops=(
            "#ccd3d9", "#c3cbd3", "#d4d9dc", "#bcc4cb", "#c8cccd",
            "#b8bbb8", "#d0d6dc", "#c0c8d2", "#b3b3ac", "#c9d1d8",
        ),
        boundary=("#5f6670", 0.9, 0.3), furrow=("#5d564c", 1, 0.15), meadow="#aab6c0",
        leaves=("#4c5554", "#6f6a64", "#4f665c", "#7d7670"), leaf_light="#ffffff", hedges=0.18,
        roofs=("#f0f3f6", "#a9705a", "#e9ecee", "#8a8088"), road=("#e4e8ec", "#968c7e"),
        river=("#e6ebef", "#9db6c6", "#55738a", "#6c8ba0"),
        earth="#a9a6a3", spoil="#c2c4c6", parapet="#eef1f4", pool="#a9c4d4", paving="#b4b6b9",
        haze="#eef1f4", thickness=0.25,
    ),
    "coast": Season(
        seed=41,
        crops=(
            "#93ab78", "#88a472", "#a2b580", "#b1bc86", "#c5c48e",
            "#8fa97e", "#9db07a", "#7f9d70", "#aab884", "#99b184",
        ),
        boundary=("#5c8790", 1.3, 0.5), furrow=("#4c6238", 1, 0.1), woods=4, hedges=0.06,
    ),
}
# fmt: on

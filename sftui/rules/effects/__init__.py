"""The named effects that packs can use, a file for each family. `effect_types` finds them."""

"""What the books say of each attack, by name.

These lists are the sweep's only source of exceptions. They are written from the rules' text and
never read from the packs, so a pack that marks a maneuver wrongly fails the sweep. A weapon's
cards go by the weapon's name.
"""

from dataclasses import dataclass, replace


def names(text):
    return frozenset(" ".join(name.split()) for name in text.split(",") if name.strip())


@dataclass(frozen=True)
class Book:
    grabs: frozenset
    """They ignore Blocks, and Grappling Defense is good against them."""
    also_ignore_blocks: frozenset
    aerial: frozenset
    crouching: frozenset
    miss_the_airborne: frozenset
    """Besides the Crouching ones."""
    miss_the_crouching: frozenset
    """Besides the Aerial ones."""
    hit_the_crouching: frozenset
    """Though they are Aerial."""
    knock_down: frozenset
    knock_out_of_the_air: frozenset
    knock_down_unhurt: frozenset
    knock_down_blockers: frozenset
    hold: frozenset
    keep_a_hold: frozenset
    """A holder may play them without letting go."""
    slams: frozenset
    """Their damage comes from hitting the ground, as a throw's does."""
    areas: frozenset
    throws: frozenset
    """Their damage comes from the landing."""
    energy: frozenset
    missiles: frozenset
    other_projectiles: frozenset
    """Neither energy nor a thing that can be caught."""
    own_damage: frozenset
    """Their entries work out the first roll's Damage in some other way than the card's."""
    own_soak: frozenset
    take_no_health: frozenset
    """Their roll is for something else."""
    own_dizzy: frozenset
    own_cost: frozenset
    own_move: frozenset
    """They have a second leg, or a step that is no part of their Move."""

    @property
    def ignore_blocks(self):
        return self.grabs | self.also_ignore_blocks

    @property
    def projectiles(self):
        return self.energy | self.missiles | self.other_projectiles


GUNS = names("Pistol, Rifle, Scattergun, Blaster Pistol, Blaster Rifle, Lightknife")
UNSEEN = names("Air Blast, Drain")
"""Nobody answers them without first noticing them."""
TAKES_THE_HEX = names("Wall")
"""Whoever was there must go somewhere else, hurt or not."""
HEAVY_WEAPONS = names("Hand Grenade, Rocket Launcher, TNT")

SF20 = Book(
    grabs=names("""
        Grab, Air Suplex, Air Throw, Back Breaker, Back Roll Throw, Bear Hug, Brain Cracker,
        Choke Throw, Dislocate Limb, Face Slam, Flying Tackle, Hair Throw, Head Bite,
        Head Butt Hold, Improved Pin, Iron Claw, Jaw Spin, Knee Basher, Neck Choke, Pile Driver,
        Pin, Ripping Bite, Rising Storm Crow, Siberian Bear Crusher, Siberian Suplex, Sleeper,
        Spinning Pile Driver, Stomach Pump, Storm Hammer, Suplex, Tearing Bite, Thigh Press, Throw,
        Garrote, Envelop"""),
    also_ignore_blocks=GUNS
    | HEAVY_WEAPONS
    | names("""
        Drain, Heatwave, Lunging Punch, Monkey Grab Punch, Psychic Vise, Reverse Frontal Kick,
        Sleep-Gas Capsule, Entangle"""),
    aerial=names("""
        Jumping Jab, Jumping Strong, Jumping Fierce, Jumping Short, Jumping Forward,
        Jumping Roundhouse, Air Hurricane Kick, Air Smash, Air Suplex, Air Throw, Ax Kick,
        Beast Roll, Diving Hawk, Dragon Kick, Dragon Punch, Flaming Dragon Punch, Flash Kick,
        Flying Body Spear, Flying Fireball, Flying Head Butt, Flying Heel Stomp, Flying Knee Thrust,
        Flying Punch, Flying Thrust Kick, Forward Flip Knee, Hurricane Kick, Jumping Shoulder Butt,
        Pounce, Rolling Attack, Scissor Kick, Siberian Bear Crusher, Spinning Pile Driver,
        Storm Hammer, Thunderstrike, Tiger Knee, Typhoon Tail, Vertical Rolling Attack, Wall Spring,
        Whirlwind Kick, Widowmaker, Ricochet Kick, Rafter Dive"""),
    crouching=names("""
        Ducking Fierce, Fist Sweep, Foot Sweep, Lunging Punch, Spinning Foot Sweep, Tail Sweep,
        Tumbling Attack"""),
    miss_the_airborne=names("Shockwave, Widowmaker, Trip"),
    miss_the_crouching=names("Spinning Clothesline, Turbo Spinning Clothesline"),
    # The last three leave the ground only once they have seized their target.
    hit_the_crouching=names("Ax Kick, Siberian Bear Crusher, Spinning Pile Driver, Storm Hammer"),
    knock_down=names("""
        Air Suplex, Air Throw, Back Breaker, Back Roll Throw, Choke Throw, Dragon Kick, Face Slam,
        Fist Sweep, Flaming Dragon Punch, Flying Tackle, Foot Sweep, Forward Slide Kick, Hair Throw,
        Improved Fireball, Pile Driver, Pounce, Psycho Crusher, Rising Storm Crow, Shock Treatment,
        Shockwave, Siberian Bear Crusher, Siberian Suplex, Slide Kick, Spinning Foot Sweep,
        Spinning Pile Driver, Storm Hammer, Suplex, Tail Sweep, Thigh Press, Throw, Tiger Knee,
        Widowmaker, Running Hip Toss, Trip"""),
    knock_out_of_the_air=names("""
        Ax Kick, Dashing Uppercut, Dragon Punch, Dragon's Tail, Flash Kick, Flying Thrust Kick,
        Forward Backflip Kick, Handstand Kick, Power Uppercut, Push, Shikan-ken, Upper Tail Strike,
        Vertical Rolling Attack"""),
    knock_down_unhurt=names("Shockwave, Rising Storm Crow"),
    knock_down_blockers=names("Shockwave"),
    keep_a_hold=names("Leech"),
    hold=names("""
        Bear Hug, Brain Cracker, Head Bite, Head Butt Hold, Improved Pin, Iron Claw, Knee Basher,
        Neck Choke, Pin, Sleeper, Stomach Pump, Garrote, Entangle"""),
    slams=names("""
        Air Throw, Air Suplex, Back Breaker, Choke Throw, Face Slam, Pile Driver, Rising Storm Crow,
        Siberian Bear Crusher, Siberian Suplex, Spinning Pile Driver, Storm Hammer, Suplex,
        Thigh Press, Running Hip Toss"""),
    areas=HEAVY_WEAPONS
    | names("""
        Air Hurricane Kick, Death's Visage, Fire Strike, Great Wall of China, Hurricane Kick,
        Inferno Strike, Push, Shock Treatment, Shockwave, Spinning Clothesline, Spinning Foot Sweep,
        Tail Sweep, Thunderclap, Turbo Spinning Clothesline, Typhoon Tail, Vacuum, Whirlwind Kick,
        Yoga Flame, Pit, Wall"""),
    throws=names("Throw, Back Roll Throw, Hair Throw"),
    energy=names("""
        Air Blast, Drain, Fireball, Flying Fireball, Heatwave, Ice Blast,
        Improved Fireball, Inferno Strike, Repeating Fireball, Sonic Boom, Weight"""),
    missiles=GUNS
    | names("""
        Stone, Long Bow, Short Bow, Yumi, Chakram, Shuriken, Throwing Knife, Sharpened Throwing Hat,
        Throw Weapon, Throwing"""),
    other_projectiles=names("Acid Breath"),
    own_damage=names("""
        Cartwheel Kick (Wieck), Chi Push, Double Dread Kick, Rising Storm Crow, Shuto,
        Triple Strike"""),
    own_soak=names("""
        Ear Pop, Knife Hand Strike, Psychic Vise, Sleep-Gas Capsule, Weapon Grab, Pin,
        Improved Pin, Mallet Fist, Drawbridge Heel, Pit"""),
    take_no_health=names("""
        Heart Punch, Heatwave, Psychic Vise, Sleep-Gas Capsule, Entangle"""),
    own_dizzy=names("""
        Envelop, Vacuum, Psychic Vise, Rising Storm Crow, Entrancing Cobra, Eye Rake"""),
    own_cost=names("Chi Push, Leech"),
    own_move=names("Beast Roll, Wall Spring, Ricochet Kick, Rafter Dive"),
)

WARRIOR = replace(
    SF20,
    grabs=names("""
        Grab, Iron Claw, Pile Driver, Sleeper Hold, Suplex, Stomach Pump, Thigh Press, Hair Throw,
        Backbreaker, Bear Hug, Dislocate Limb, Knee Basher, Flying Tackle, Throw"""),
    also_ignore_blocks=GUNS,
    aerial=names("""
        Jumping Jab, Jumping Strong, Jumping Short, Jumping Roundhouse, Air Smash,
        Flying Body Spear, Flying Heel Stomp, Widowmaker, Flying Knee Thrust, Hair Throw,
        Flying Fireball"""),
    crouching=names(""),
    miss_the_airborne=names("Shockwave"),
    miss_the_crouching=names(""),
    hit_the_crouching=names(""),
    knock_down=names("""
        Shadow Kick, Slide Kick, Stepping Front Kick, Pile Driver, Suplex, Stomach Pump,
        Thigh Press, Hair Throw, Improved Fireball, Shock Treatment, Shockwave, Backbreaker,
        Flying Tackle, Throw"""),
    knock_out_of_the_air=names(""),
    knock_down_unhurt=names(""),
    knock_down_blockers=names(""),
    keep_a_hold=names(""),
    hold=names("""
        Iron Claw, Sleeper Hold, Bear Hug, Knee Basher, Cobra Charm, Ice Blast, Stunning Shout"""),
    own_damage=names(""),
)

BOOKS = {"sf20": SF20, "rising-forces": SF20, "warrior": WARRIOR}

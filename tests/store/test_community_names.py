"""The community's names, and the files in which they may be typed."""

import pytest
from msgspec import structs

from sftui.chronicle.identity import label_of
from sftui.rules.basics.errors import InputError
from sftui.rules.core.vocabulary import RATED, vocabulary_of
from sftui.rules.model.sheet import Combo, Record
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.reading import load_adventure
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled
from sftui.store.fight_files import load_fight
from sftui.store.pack_checks import pack_problems
from sftui.store.pack_names import name_problems
from sftui.store.packs import Packs, ruleset_of
from sftui.store.roster import Roster
from sftui.store.set_rolls import set_rolls
from sftui.store.sheet_writer import update_sheet
from sftui.store.sheets import load_sheet

TERMS = {
    ("trait", "attributes"): """Strength = Força; Dexterity = Destreza; Stamina = Vigor;
        Charisma = Carisma; Manipulation = Manipulação; Appearance = Aparência;
        Perception = Percepção; Intelligence = Inteligência; Wits = Raciocínio""",
    ("trait", "abilities"): """Alertness = Prontidão; Insight = Perspicácia;
        Interrogation = Interrogatório, Interrogação; Intimidation = Intimidação;
        Streetwise = Manha; Subterfuge = Lábia; Instruction = Instrução; Manage = Administrar;
        Searching = Procurar; Blind Fighting = Luta às Cegas, luta as cegas; Drive = Condução;
        Leadership = Liderança; Security = Segurança; Stealth = Furtividade;
        Survival = Sobrevivência; Bookie = Apostar; Demolitions = Demolição, Demolições;
        Disguise = Disfarce; Publicist = Publicidade; Repair = Reparos; Arena = Arena, Arenas;
        Computer = Computador; Investigation = Investigação; Medicine = Medicina;
        Mysteries = Mistérios; Style Lore = Estilos; Finance = Finanças; Law = Direito;
        Linguistics = Idiomas, Linguística; Science = Ciência; Cybernetics = Cibernética""",
    ("trait", "backgrounds"): """Allies = Aliados; Animal Companion = Mascote; Backing = Apoio;
        Clan Heritage = Herança do Clã, Herança de Clã; Contacts = Contatos; Fame = Fama;
        Manager = Empresário; Resources = Recursos; Animal Hybrid = Híbrido Animal;
        Cybernetics = Cibernético; Arena = Arena; Elemental = Elemental; Sensei = Sensei;
        Staff = Staff""",
    ("trait", "techniques"): """Punch = Soco; Kick = Chute; Block = Bloqueio;
        Grab = Apresamento, Agarrar; Athletics = Esportes, Atletismo; Focus = Foco;
        Axes = Machado, Axe; Bows = Arco, Bow; Chains/Whips = Chicote, Corrente, Chain, Whip;
        Firearms = Armas de Fogo, Pistola; Flails = Mangual, Nunchaku; Knives = Faca, Knife;
        Spears = Lança, Spear; Staves = Bastão, Staff; Swords = Espada, Sword;
        Thrown Weapons = Arremesso; Blunt Weapons = Armas de Impacto;
        Heavy Weapons = Armas Pesadas""",
    ("pool", ""): "Health = Saúde; Chi = Chi; Willpower = Força de Vontade, FdV, FV, Vontade, WP",
    ("tally", ""): "Glory = Glória; Honor = Honra; Experience = Experiência; Rank = Posto",
    ("header", ""): """Name = Nome, Nome do Personagem; Player = Jogador; Chronicle = Crônica;
        Style = Estilo, Estilo de Luta; School = Escola; Concept = Conceito;
        Signature = Assinatura; Team = Time, Equipe de Luta; Stable = Equipe, Estábulo;
        Division = Divisão""",
    ("heading", "attributes"): """Attributes = Atributos; Physical = Físicos; Social = Sociais;
        Mental = Mentais""",
    ("heading", "abilities"): """Abilities = Habilidades; Talents = Talentos; Skills = Perícias;
        Knowledges = Conhecimentos""",
    ("heading", "backgrounds"): "Backgrounds = Antecedentes",
    ("heading", "techniques"): "Techniques = Técnicas",
    ("heading", ""): """Advantages = Vantagens; Maneuvers = Manobras Especiais, Manobras;
        Combos = Combos; Weapons = Armas; Traits = Característica; Renown = Renome""",
    ("prose", ""): """History = Histórico; Appearance = Aparência; Motivations = Motivações;
        Equipment = Equipamento; Motto = Lema; Height = Altura; Weight = Peso;
        Combat Points = Pontos de Combate""",
    ("record", ""): "Wins = Vitórias; Losses = Derrotas; Draws = Empates; Knockouts = KOs",
    ("division", ""): """Freestyle = Estilo Livre, Livre; Traditional = Tradicional;
        Duelist = Duelistas, Duelista; World Warriors = Guerreiros Mundiais""",
    ("word", ""): """Permanent = Permanente; Temporary = Temporária; None = Nenhum, Nenhuma, Vazio;
        Speed = Velocidade, VEL; Damage = Dano, DAN; Move = Movimento, MOV; Dizzy = Atordoante""",
    ("style", ""): """Boxing = Boxe; Native American Wrestling = Luta-Livre Nativo Americana;
        Shotokan Karate = Karatê Shotokan; Spanish Ninjitsu = Ninjitsu Espanhol;
        Special Forces = Forças Especiais; Thai Kickboxing = Thai Kickboxe;
        Western Kickboxing = Kickboxe; Wrestling = Luta-Livre; Aikido = Aikidô;
        Jeet Kune Do = Jeet Kune Dô; Sanbo = Sanbô; Sumo = Sumô""",
    ("weapon", ""): """Knife = Faca; Combat Knife = Faca de Combate;
        Throwing Knife = Faca Arremessada; Switchblade = Canivete; Razor = Navalha; Sickle = Foice;
        Broadsword = Espada; Hook Sword = Espada Gancho; Saber = Sabre; Short Axe = Machado Curto;
        Spear = Lança; Staff = Bastão, Bastão Longo; Baton = Cacetete, Bastão Curto; Club = Clava;
        Chain = Corrente; Whip = Chicote; Steel Whip = Chicote de Aço; Short Bow = Arco Curto;
        Long Bow = Arco Longo; Pistol = Pistola; Rifle = Fuzil; Scattergun = Escopeta;
        Hand Grenade = Granada; Rocket Launcher = Bazuca""",
    ("maneuver", ""): """Block = Bloqueio; Grab = Apresamento, Agarrar; Movement = Movimento;
        Parry = Aparar; Disarm = Desarmar; Fireball = Hadouken, Hadoken, Bola de Fogo;
        Dragon Punch = Shoryuken; Hurricane Kick = Tatsumaki Sempu Kyaku; Ax Kick = Axe Kick;
        Chi Kung Healing = Chi Kun Healing; Telepathy = Telephaty; Forward = Foward;
        Kippup = Kip-up; Foot Sweep = Rasteira; Head Butt = Cabeçada; Jump = Salto, Pulo""",
}
FAN_NAMES = """Briga, Vale-Tudo, Bojutsu, Kenjutsu, Tae Kwon Dô, Lucha Libre,
    Espada Larga, Garra, Leque, Martelo, Besta, Arpão, Dive Kick, Wheel Kick, Double-Hit Punch,
    Somersault Kick, Hyper Tackle, Take Down, Weapon Sweep, Spinning Weapon,
    Improved Yoga Teleport, Metsu Hadouken, Block And Grab"""
DALVA = """\
nome = "Dalva"  # do cais
estilo = "Forças Especiais"
time = "Maré Alta"
equipe = "Porto"
"divisão" = "Estilo Livre"
arma = "Faca de Combate"
"saúde" = 14
fdv = 8
gloria = 2
manobras = ["Salto", "Cabeçada"]
combos = ["Aparar para Faca Jab (Dizzy))", "Bloqueio - Jump + Fierce"]

[atributos]
forca = 3

[antecedentes]
arena = 1
staff = 2

["técnicas"]
faca = 4
staff = 1

[record]
livre = { vitorias = 3, derrotas = 1 }
"""
PACK = """\
[names.traits]
strength = ["Fuerza"]
[names.maneuvers]
"Harbour Hook" = ["Gancho do Porto"]
[names.words]
then = ["luego"]
difficulty = ["dificultad"]

[[maneuver]]
name = "Harbour Hook"
technique = "Soco"
requires_traits = { Esportes = 2, Fuerza = 3, Honra = 1 }
requires_maneuvers = ["Salto"]
power_points = { Boxe = 2 }

[[maneuver]]
name = "Harbour Light"
like = "Hadouken"
"""


def words_of(game="sf20"):
    return vocabulary_of(ruleset_named(game), Packs().library(game))


@pytest.mark.parametrize(("kind", "section"), TERMS)
def test_each_term_names_one_thing_of_its_kind_and_section(kind, section):
    for entry in TERMS[kind, section].split(";"):
        ours, theirs = entry.split("=")
        for name in theirs.split(","):
            found = [m.label for m in words_of().meanings(name, kind) if m.section == section]
            assert found == [ours.strip()], name


def test_a_fan_name_is_taken_for_nothing():
    assert not [*words_of().meanings("Kempo", "style"), *words_of().meanings("Judô", "style")]
    for name in FAN_NAMES.split(","):
        assert [each for each in words_of().meanings(name) if each.kind != "word"] == []
        assert words_of().library.card_name(name) is None


@pytest.mark.parametrize(
    ("word", "section", "traits"),
    [
        ("Staff", "", {"staff", "staves"}),
        ("Staff", "techniques", {"staves"}),
        ("Arena", "", {"arena", "home_arena"}),
        ("Arena", "backgrounds", {"home_arena"}),
        ("Cybernetics", "", {"cybernetics", "cyborg"}),
        ("Cybernetics", "abilities", {"cybernetics"}),
        ("Bastão", "backgrounds", {"staves"}),
        ("Estilo", "", set()),
    ],
)
def test_only_its_section_settles_a_name_of_two_traits(word, section, traits):
    assert {trait.key for trait in words_of().traits(word, section)} == traits


def test_other_games_keep_the_names_that_still_hold():
    warrior, rising = words_of("warrior"), words_of("rising-forces")
    assert [warrior.key_of(w, *RATED) for w in ("Vigor", "Esquiva", "Soco", "Saúde")] == [
        *("stamina", "dodge", None, None)
    ]
    assert warrior.key_of("Kickboxe", "style") == "Kickboxing"
    assert [rising.key_of(w, *RATED) for w in ("Soco", "Arco", "FdV", "Vigor", "Prontidão")] == [
        *("punch", "archery", "willpower", None, None)
    ]
    assert rising.key_of("Vigor", "replaced") == "endurance"


def test_a_sheet_in_portuguese(write):
    path = write("dalva.toml", DALVA)
    file = load_sheet(path, Packs())
    sheet = file.sheet
    assert file.problems == ()
    assert (sheet.name, label_of(path, "sheet").name) == ("Dalva", "Dalva")
    assert (sheet.style, sheet.maneuvers) == ("Special Forces", ("Jump", "Head Butt"))
    assert sheet.details == {
        "team": "Maré Alta",
        "stable": "Porto",
        "division": "Freestyle",
        "weapon": "Combat Knife",
    }
    assert (sheet.pools["health"], sheet.pools["willpower"], sheet.tallies["glory"]) == (14, 8, 2)
    rated = ("strength", "home_arena", "arena", "staff", "staves", "knives")
    assert [sheet.rating(trait) for trait in rated] == [3, 1, 0, 2, 1, 4]
    assert [*map(str, sheet.combos)] == ["Parry > Jab Strike (dizzy)", "Block > Jumping Fierce"]
    assert sheet.records == {"freestyle": Record(3, 1)}


def test_a_rewritten_sheet_keeps_the_keys_that_were_typed(write):
    path = write("dalva.toml", DALVA)
    before = load_sheet(path, Packs()).sheet
    after = structs.replace(
        before.described(team="Vazante"),
        name="Dalva Sete",
        traits=before.traits | {"strength": 4, "knives": 5, "staves": 3},
        pools=before.pools | {"willpower": 9},
        tallies={"glory": 3},
        maneuvers=("Jump", "Throw"),
        combos=(before.combos[1], Combo(("Jab", "Throw"))),
        records={"freestyle": Record(4, 1)},
    )
    update_sheet(path, before, after, Packs().library())
    text = path.read_text("utf-8")
    assert load_sheet(path, Packs()).sheet == after
    assert len(text.splitlines()) == len(DALVA.splitlines())
    for line in ('nome = "Dalva Sete"  # do cais', "fdv = 9", "forca = 4", "faca = 5", "livre = "):
        assert line in text
    assert '["Salto", "Throw"]' in text
    assert '["Bloqueio - Jump + Fierce", "Jab > Throw"]' in text


@pytest.mark.parametrize("line", ['posto = "capitão"', "estilo = 3"])
def test_a_key_that_cannot_be_ours_stays_unknown_and_the_sheet_opens(write, line):
    file = load_sheet(write("a.toml", f'name = "Ana"\n{line}\n'), Packs())
    assert ["unknown key" in str(problem) for problem in file.problems] == [True]
    assert file.sheet.pools["health"] == 10


def test_a_name_of_two_traits_in_the_section_of_neither_is_reported(write):
    file = load_sheet(write("a.toml", 'name = "Ana"\n[attributes]\narena = 2\n'), Packs())
    assert not {"arena", "home_arena"} & set(file.sheet.traits)
    assert "move it under [abilities] or [backgrounds]" in str(file.problems[0])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("forca = 3", "Strength is ignored here. Move it under [attributes]."),
        ("[tecnicas]\nsaude = 12", "Move that line above the first [table]."),
        ('[tecnicas]\nmanobras = ["Jump"]', "Move that line above the first [table]."),
        ('ruleset = "rising-forces"\n[atributos]\ndestreza = 2', "has Reflexes in its place"),
    ],
)
def test_a_misplaced_key_gets_the_same_advice_in_portuguese(write, text, advice):
    [problem] = load_sheet(write("a.toml", f'nome = "Ana"\n{text}'), Packs()).problems
    assert advice in str(problem)


@pytest.mark.parametrize(("game", "tough"), [("sf20", "stamina"), ("rising-forces", "endurance")])
def test_a_set_roll(write, game, tough):
    pack = f'ruleset = "{game}"\n[[roll]]\nname = "Remar"\npool = "Vigor + Esportes"'
    rolls, mistakes = set_rolls(Packs([write("p.toml", pack)]), game)
    assert (rolls[-1].pools, mistakes) == (((tough, "athletics"),), [])


def test_a_fight_file_and_its_orders(write, sftui):
    write("dalva.toml", DALVA)
    path = write(
        "luta.toml",
        'seed = 1\ndivision = "Duelistas"\n'
        '[[fighter]]\nsheet = "dalva.toml"\nsaude = 9\nweapon = "Canivete"\n'
        '[[fighter]]\nsheet = "thug"\nweapon = "nenhuma"\n'
        '[[turn]]\nDalva = "Faca Jab"\nThug = "Bloqueio"\n',
    )
    fight = load_fight(path, Roster(Packs()))
    assert (fight.warnings, fight.terms.division) == ((), "duelist")
    assert fight.entrants[0].pools == {"health": 9}
    played = sftui("run", str(path)).stdout
    assert all(name in played for name in ("Jab Strike", "Switchblade", "Block"))


def test_a_pack_uses_the_names_and_adds_its_own(write):
    path = write("pack.toml", PACK)
    packs = Packs([path])
    hook = packs.library().maneuver("gancho do porto")
    assert hook.technique == "punch"
    assert hook.requires_traits == {"athletics": 2, "strength": 3, "honor": 1}
    assert (hook.requires_maneuvers, hook.power_points) == (("Jump",), {"Boxing": 2})
    assert packs.library().maneuver("Harbour Light").technique == "focus"
    assert pack_problems(path) == []
    text = 'name = "Ana"\ncombos = ["Jab luego Gancho do Porto"]\n[attributes]\nfuerza = 4'
    sheet = load_sheet(write("ana.toml", text), packs).sheet
    assert (sheet.rating("strength"), str(sheet.combos[0])) == (4, "Jab > Harbour Hook")
    night = write("night.md", "Fuerza + Soco, dificultad 9")
    [roll] = load_adventure(night, ruleset_named("sf20"), Roster(packs)).scenes[0].rolls
    assert (roll.traits, roll.difficulty) == (("strength", "punch"), 9)
    assert Packs().library().maneuver("gancho do porto") is None


def test_a_tables_own_maneuver_keeps_a_name_that_is_listed_for_another(write):
    pack = write("pack.toml", '[[maneuver]]\nname = "Rasteira"\ntechnique = "kick"')
    assert Packs([pack]).library().card_name("rasteira") == "Rasteira"


def test_mistakes_in_a_packs_names(write):
    [problem] = pack_problems(write("a.toml", '[names.maneuvers]\nFirebal = ["Fogo"]'))
    assert 'Did you mean "Fireball"?' in str(problem)
    with pytest.raises(InputError, match='Did you mean "styles"'):
        Packs([write("b.toml", '[names.style]\nBoxing = ["Pugilismo"]')])


def test_the_maneuvers_command(sftui):
    assert "Fireball" in sftui("maneuvers", "hadouken").stdout
    assert "Jab Strike" in sftui("maneuvers", "faca jab").stdout
    assert sftui("maneuvers", "--style", "boxe").stdout == (
        sftui("maneuvers", "--style", "Boxing").stdout
    )


def scene_of(write, text, game="sf20"):
    return load_adventure(write("night.md", text), ruleset_named(game)).scenes[0]


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("Percepção + Prontidão (dificuldade 7)", [("perception alertness", 7)]),
        ("PERCEPCAO+prontidao, dif. 8. Depois.", [("perception alertness", 8)]),
        ("Percepc\u0327a\u0303o + Luta às Cegas", [("perception blind_fighting", 6)]),
        ("Um teste de Força de Vontade com dificuldade de 9", [("willpower", 9)]),
        ("Força (dif 5)", [("strength", 5)]),
        (
            "Força + Soco ou Des + Esportes, dif. 8",
            [("strength punch", 8), ("dexterity athletics", 8)],
        ),
        ("Vigor + Esportes. A dificuldade 9 vem depois.", [("stamina athletics", 6)]),
        ("Inteligência + Arena", [("intelligence arena", 6)]),
        ("Carisma + Arena (Antecedente), dif. 4", [("charisma home_arena", 4)]),
        ("Dexterity + Staff (Technique) (7)", [("dexterity staves", 7)]),
        ("Spot the man (difficulty 7), or climb the chain (difficulty 8).", []),
        ("Man + Machine. Sword + Shield. Arroz + feijão.", []),
    ],
)
def test_rolls_in_an_adventure(write, text, rolls):
    scene = scene_of(write, text)
    assert [(" ".join(roll.traits), roll.difficulty) for roll in scene.rolls] == rolls
    assert not scene.problems


def test_a_roll_with_a_name_of_two_traits_says_so(write):
    [problem] = scene_of(write, "Dexterity + Staff").problems
    assert str(problem.words) == (
        '"Staff" names more than one Trait. Write "Staff (Techniques)" or "Staff (Backgrounds)".'
    )


def test_a_roll_in_portuguese_takes_the_traits_of_the_game_in_play(write):
    [roll] = scene_of(write, "Vigor + Esportes", "rising-forces").rolls
    assert roll.traits == ("endurance", "athletics")


def test_a_roll_may_use_a_trait_that_a_pack_declares_or_that_someone_has(write):
    pack = write("p.toml", '[[trait]]\nname = "Tumbling"\nsection = "abilities"\nalso = ["Tombo"]')
    ana = write("characters/ana.toml", 'nome = "Ana"\n[habilidades]\n"Culinária" = 2')
    night = write("night.md", "Destreza + Tombo, or Raciocínio + culinaria")
    roster = Roster(Packs([pack]), [ana.parent])
    rolls = load_adventure(night, ruleset_named("sf20"), roster).scenes[0].rolls
    assert [roll.traits[1] for roll in rolls] == ["abilities:Tumbling", "abilities:Culinária"]


def test_a_packs_opponent_in_portuguese_changes_the_one_that_it_is_like(write):
    text = '[[opponent]]\nnome = "Capanga"\nlike = "Thug"\nsaude = 7\natributos = { forca = 5 }'
    file = Roster(Packs([write("p.toml", text)])).find("Capanga")
    assert (file.problems, file.sheet.rating("strength"), file.sheet.pools["health"]) == ((), 5, 7)


def test_every_bundled_name_is_for_something_that_its_game_has():
    paths = list(bundled("content").glob("*/names/*.toml"))
    assert paths
    for pack in map(Fields.of_file, paths):
        ruleset = ruleset_of(pack)
        assert list(name_problems(pack, ruleset, Packs().library(ruleset.name))) == []

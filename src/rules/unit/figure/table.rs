//! Every figure, with the facts of the real thing. The outlines are in `scripts/figures`.
//!
//! A row gives the figure's key and name; the side that is measured, and the other side as a share
//! of it; a reference of that build, in meters and kilograms; and the words that suggest it. An
//! imaginary creature takes the reference of the real one that it is built like.

use super::{Facts, Measured};
use crate::notation::named;

macro_rules! figures {
    ($($variant:ident = $key:literal $spelled:literal, $measured:ident $other_side:literal,
        $meters:literal m $kilograms:literal kg, $words:literal;)+) => {
        named! {
            pub enum Figure {
                $($variant = $key $spelled,)+
            }
        }

        /// In the order of [`Figure`].
        pub(super) const FACTS: &[Facts] = &[$(Facts {
            measured: Measured::$measured,
            other_side: $other_side,
            meters: $meters,
            kilograms: $kilograms,
            words: $words,
        },)+];
    };
}

figures! {
    Person = "person" "Person", Height 0.3, 1.78 m 78.0 kg, "person human man woman commoner villager noble elf android";
    Child = "child" "Small person", Height 0.38, 0.9 m 13.0 kg, "child toddler halfling hobbit aco";
    Walker = "walker" "Giant", Height 0.63, 1.78 m 95.0 kg, "giant giantess titan cyclops colossus ettin";
    Wanderer = "wanderer" "Wanderer", Height 0.48, 1.78 m 72.0 kg, "wanderer traveler pilgrim merchant monk";
    Soldier = "soldier" "Soldier", Height 0.6, 1.78 m 85.0 kg, "soldier guard pikeman spearman sentry hobgoblin";
    Fencer = "fencer" "Fencer", Height 1.0, 1.78 m 72.0 kg, "fencer duelist pirate swashbuckler captain bard";
    Brute = "brute" "Brute", Height 0.76, 1.75 m 170.0 kg, "brute ogre orc bugbear oni";
    Ghost = "ghost" "Ghost", Height 0.9, 1.78 m 0.4 kg, "ghost specter spectre spirit phantom banshee shadow";
    Robot = "robot" "Robot", Height 0.85, 1.8 m 200.0 kg, "robot droid bot automaton cyborg construct";
    Alien = "alien" "Alien", Height 0.88, 1.75 m 150.0 kg, "alien troglodyte lizardfolk kaiju tarrasque behemoth";
    Knight = "knight" "Knight", Height 0.62, 1.78 m 100.0 kg, "knight paladin fighter swordsman veteran champion";
    Warrior = "warrior" "Warrior", Height 0.95, 1.7 m 75.0 kg, "warrior amazon valkyrie shieldmaiden gladiator";
    Archer = "archer" "Archer", Height 0.63, 1.78 m 75.0 kg, "archer ranger hunter scout bowman";
    Mage = "mage" "Mage", Height 0.48, 1.7 m 68.0 kg, "mage archmage wizard witch sorcerer warlock cultist necromancer hag";
    Cleric = "cleric" "Cleric", Height 0.46, 1.7 m 68.0 kg, "cleric priest priestess druid acolyte healer shaman";
    Rogue = "rogue" "Rogue", Height 0.64, 1.75 m 70.0 kg, "rogue thief assassin spy bandit ninja agent vampire";
    Raider = "raider" "Raider", Height 0.65, 1.78 m 75.0 kg, "raider gnoll barbarian berserker thug";
    Goblin = "goblin" "Goblin", Height 0.59, 1.1 m 20.0 kg, "goblin kobold gremlin";
    Dwarf = "dwarf" "Dwarf", Height 0.7, 1.3 m 65.0 kg, "dwarf gnome duergar";
    Trooper = "trooper" "Trooper", Height 0.75, 1.9 m 160.0 kg, "trooper marine astronaut spacer commando";
    Rider = "rider" "Rider", Height 1.06, 2.7 m 700.0 kg, "rider cavalry lancer horseman";
    Fairy = "fairy" "Fairy", Height 0.9, 0.9 m 12.0 kg, "fairy faerie pixie sprite";
    Centaur = "centaur" "Centaur", Height 0.95, 2.3 m 520.0 kg, "centaur";
    Minotaur = "minotaur" "Minotaur", Height 0.85, 1.75 m 150.0 kg, "minotaur demon devil fiend balor";
    Troll = "troll" "Troll", Height 0.8, 1.75 m 110.0 kg, "troll yeti sasquatch bigfoot";
    Werewolf = "werewolf" "Beastfolk", Height 0.85, 1.78 m 95.0 kg, "werewolf wererat werebear beastman valka";
    Skeleton = "skeleton" "Skeleton", Height 0.36, 1.75 m 11.0 kg, "skeleton";
    Zombie = "zombie" "Zombie", Height 0.7, 1.75 m 65.0 kg, "zombie ghoul ghast mummy wight undead";
    Wraith = "wraith" "Reaper", Height 0.7, 1.78 m 30.0 kg, "wraith reaper lich";
    Golem = "golem" "Golem", Height 0.62, 1.75 m 450.0 kg, "golem statue";
    Elemental = "elemental" "Elemental", Height 0.85, 1.78 m 78.0 kg, "elemental genie djinni efreeti";
    Gargoyle = "gargoyle" "Gargoyle", Height 1.0, 1.5 m 300.0 kg, "gargoyle";
    Imp = "imp" "Imp", Height 1.0, 0.9 m 10.0 kg, "imp quasit mephit harpy homunculus";
    Merfolk = "merfolk" "Merfolk", Height 0.75, 1.6 m 75.0 kg, "merfolk mermaid merman siren naga";
    Slime = "slime" "Slime", Length 0.85, 1.0 m 300.0 kg, "slime ooze pudding jelly blob cube";
    Dragon = "dragon" "Dragon", Length 0.95, 12.0 m 6000.0 kg, "dragon drake wyvern wyrm wyrmling";
    Griffin = "griffin" "Griffin", Length 1.0, 2.4 m 280.0 kg, "griffin griffon gryphon hippogriff manticore chimera sphinx";
    Serpent = "serpent" "Sea serpent", Length 0.9, 5.0 m 900.0 kg, "serpent hydra leviathan";
    Worm = "worm" "Worm", Length 0.34, 0.2 m 0.05 kg, "worm sandworm maggot grub centipede leech";
    Horse = "horse" "Horse", Length 0.82, 2.4 m 520.0 kg, "horse warhorse pony mule donkey unicorn pegasus steed zebra";
    Dog = "dog" "Dog", Length 0.82, 1.0 m 30.0 kg, "dog hound mastiff";
    Wolf = "wolf" "Wolf", Length 0.65, 1.4 m 45.0 kg, "wolf wolves worg warg fox jackal hyena coyote";
    Cat = "cat" "Cat", Length 0.9, 0.46 m 4.5 kg, "cat kitten";
    Lion = "lion" "Big cat", Length 0.6, 2.0 m 190.0 kg, "lion tiger panther leopard jaguar cougar cheetah";
    Bear = "bear" "Bear", Length 0.64, 2.2 m 320.0 kg, "bear owlbear grizzly badger";
    Boar = "boar" "Boar", Length 0.68, 1.5 m 90.0 kg, "boar pig hog";
    Deer = "deer" "Deer", Height 0.85, 2.2 m 200.0 kg, "deer stag elk moose antelope goat";
    Bison = "bison" "Bison", Length 0.62, 3.0 m 800.0 kg, "bison buffalo bull ox cow yak";
    Camel = "camel" "Camel", Length 0.82, 3.0 m 550.0 kg, "camel llama";
    Giraffe = "giraffe" "Giraffe", Height 0.7, 5.2 m 1100.0 kg, "giraffe";
    Gorilla = "gorilla" "Ape", Length 0.92, 1.6 m 160.0 kg, "gorilla ape baboon chimpanzee monkey";
    Rat = "rat" "Rat", Length 0.55, 0.23 m 0.3 kg, "rat mouse shrew squirrel weasel";
    Rabbit = "rabbit" "Rabbit", Length 0.85, 0.4 m 1.8 kg, "rabbit hare";
    Elephant = "elephant" "Elephant", Length 0.66, 5.0 m 5500.0 kg, "elephant";
    Mammoth = "mammoth" "Mammoth", Length 0.72, 5.0 m 6000.0 kg, "mammoth mastodon";
    Hippo = "hippo" "Hippo", Length 0.48, 3.5 m 1500.0 kg, "hippo hippopotamus";
    Rhino = "rhino" "Rhino", Length 0.55, 3.8 m 2300.0 kg, "rhino rhinoceros triceratops";
    Bird = "bird" "Bird", Length 0.68, 0.16 m 0.03 kg, "bird sparrow raven crow chicken";
    Eagle = "eagle" "Eagle", Length 1.0, 0.9 m 4.5 kg, "eagle hawk falcon owl vulture roc phoenix";
    Bat = "bat" "Bat", Length 0.42, 0.3 m 0.02 kg, "bat stirge";
    Snake = "snake" "Snake", Length 0.13, 5.0 m 45.0 kg, "snake python viper cobra anaconda eel";
    Lizard = "lizard" "Lizard", Length 0.6, 0.2 m 0.06 kg, "lizard gecko salamander newt basilisk";
    Crocodile = "crocodile" "Crocodile", Length 0.15, 5.0 m 500.0 kg, "crocodile alligator";
    Turtle = "turtle" "Turtle", Length 0.55, 1.5 m 220.0 kg, "turtle tortoise";
    Frog = "frog" "Frog", Length 0.74, 0.045 m 0.007 kg, "frog toad";
    Raptor = "raptor" "Raptor", Length 0.55, 3.4 m 75.0 kg, "raptor velociraptor deinonychus theropod ornithopod euornithopod";
    Tyrannosaur = "tyrannosaur" "Tyrannosaur", Length 0.37, 12.0 m 8000.0 kg, "tyrannosaur tyrannosaurus rex allosaurus dinosaur ceratopsian";
    Sauropod = "sauropod" "Sauropod", Length 0.44, 22.0 m 2.2e4 kg, "sauropod brontosaurus brachiosaurus diplodocus apatosaurus";
    Pterosaur = "pterosaur" "Pterosaur", Length 0.6, 6.0 m 35.0 kg, "pterosaur pteranodon pterodactyl";
    Fish = "fish" "Fish", Length 0.55, 0.3 m 0.9 kg, "fish piranha quipper tuna";
    Shark = "shark" "Shark", Length 0.34, 5.0 m 1100.0 kg, "shark megalodon";
    Dolphin = "dolphin" "Dolphin", Length 0.42, 3.0 m 300.0 kg, "dolphin orca porpoise";
    Whale = "whale" "Whale", Length 0.21, 30.0 m 1.5e5 kg, "whale";
    Jellyfish = "jellyfish" "Jellyfish", Height 0.7, 0.5 m 2.0 kg, "jellyfish";
    Squid = "squid" "Squid", Length 0.42, 12.0 m 270.0 kg, "squid";
    Octopus = "octopus" "Octopus", Length 0.95, 2.0 m 30.0 kg, "octopus kraken";
    Crab = "crab" "Crab", Length 0.9, 0.3 m 1.2 kg, "crab lobster";
    Spider = "spider" "Spider", Length 1.0, 0.28 m 0.17 kg, "spider tarantula";
    Scorpion = "scorpion" "Scorpion", Length 0.8, 0.12 m 0.03 kg, "scorpion";
    Bug = "bug" "Bug", Length 0.9, 0.007 m 2e-5 kg, "bug beetle ladybug insect cockroach tick flea";
    Ant = "ant" "Ant", Length 0.7, 0.004 m 2e-6 kg, "ant termite";
    Bee = "bee" "Bee", Length 0.85, 0.013 m 1e-4 kg, "bee honeybee wasp hornet fly mosquito";
    Snail = "snail" "Snail", Length 0.7, 0.05 m 0.01 kg, "snail slug";
    Swarm = "swarm" "Flying swarm", Length 0.58, 3.0 m 10.0 kg, "swarm flock";
    Cloud = "cloud" "Cloud of specks", Length 0.6, 3.0 m 10.0 kg, "cloud";
    Horde = "horde" "Crawling swarm", Length 0.36, 1.5 m 25.0 kg, "horde";
    Tree = "tree" "Tree", Height 0.85, 20.0 m 1.2e4 kg, "tree treant ent oak shrub";
    Conifer = "conifer" "Conifer", Height 0.26, 100.0 m 5e5 kg, "conifer pine redwood sequoia";
    Mech = "mech" "Mech", Height 0.66, 1.8 m 200.0 kg, "mech mecha walker";
    Crawler = "crawler" "Crawler robot", Length 0.9, 1.0 m 35.0 kg, "crawler";
    Drone = "drone" "Drone", Length 0.7, 0.5 m 1.2 kg, "drone probe";
    Turret = "turret" "Turret", Length 0.85, 1.2 m 70.0 kg, "turret";
    Motorcycle = "motorcycle" "Motorcycle", Length 0.67, 2.1 m 280.0 kg, "motorcycle motorbike bike";
    Car = "car" "Car", Length 0.33, 4.5 m 1400.0 kg, "car sedan taxi jeep";
    Truck = "truck" "Truck", Length 0.48, 7.5 m 7000.0 kg, "truck van lorry";
    Semi = "semi" "Semi truck", Length 0.19, 21.0 m 2.5e4 kg, "semi";
    Bus = "bus" "Bus", Length 0.3, 12.0 m 1.2e4 kg, "bus";
    Wagon = "wagon" "Wagon", Length 0.72, 4.0 m 700.0 kg, "wagon cart carriage chariot";
    Carrier = "carrier" "Armored car", Length 0.42, 7.0 m 1.6e4 kg, "apc";
    Tank = "tank" "Tank", Length 0.27, 9.8 m 6.2e4 kg, "tank";
    Cannon = "cannon" "Cannon", Length 0.52, 3.0 m 1500.0 kg, "cannon ballista";
    Trebuchet = "trebuchet" "Trebuchet", Height 1.0, 15.0 m 2e4 kg, "trebuchet catapult";
    Longship = "longship" "Longship", Length 0.6, 23.0 m 2e4 kg, "longship galley boat";
    Sailboat = "sailboat" "Sailing ship", Length 0.9, 50.0 m 7e5 kg, "galleon caravel schooner sloop sailboat";
    Ship = "ship" "Ship", Length 0.19, 269.0 m 5.2e7 kg, "ship liner battleship warship destroyer tanker ferry";
    Submarine = "submarine" "Submarine", Length 0.22, 110.0 m 7e6 kg, "submarine";
    Plane = "plane" "Plane", Length 0.27, 71.0 m 3e5 kg, "plane airplane airliner bomber";
    Jet = "jet" "Jet", Length 0.29, 15.0 m 1.2e4 kg, "jet";
    Helicopter = "helicopter" "Helicopter", Length 0.36, 17.0 m 7000.0 kg, "helicopter gunship";
    Airship = "airship" "Airship", Length 0.24, 245.0 m 2.2e5 kg, "airship zeppelin blimp";
    Orbiter = "orbiter" "Spaceplane", Length 0.4, 37.0 m 8e4 kg, "shuttle spaceplane dropship";
    Satellite = "satellite" "Satellite", Length 0.66, 109.0 m 4.2e5 kg, "satellite";
    Rocket = "rocket" "Rocket", Height 0.2, 110.0 m 2.9e6 kg, "rocket missile";
    Starfighter = "starfighter" "Starfighter", Length 0.34, 15.0 m 1.2e4 kg, "starfighter interceptor";
    Shuttle = "shuttle" "Starship", Length 0.37, 37.0 m 1.5e5 kg, "starship spaceship freighter corvette";
    Cruiser = "cruiser" "Capital ship", Length 0.24, 333.0 m 1e8 kg, "cruiser dreadnought frigate carrier flagship";
    Saucer = "saucer" "Saucer", Length 0.34, 15.0 m 2e4 kg, "saucer ufo mothership";
    Station = "station" "Space station", Length 1.0, 109.0 m 4e6 kg, "station starbase";
    Ring = "ring" "Ring habitat", Length 1.0, 1800.0 m 1e10 kg, "habitat ringworld";
    Sword = "sword" "Blade", Length 0.24, 1.1 m 1.4 kg, "sword longsword greatsword dagger knife blade";
    Pistol = "pistol" "Pistol", Length 0.66, 0.2 m 0.9 kg, "pistol handgun revolver";
    Rifle = "rifle" "Rifle", Length 0.29, 0.9 m 3.8 kg, "rifle gun carbine shotgun";
    Shield = "shield" "Shield", Height 1.0, 0.85 m 4.0 kg, "shield buckler";
    House = "house" "House", Length 0.85, 10.0 m 1e5 kg, "house hut cottage inn";
    Castle = "castle" "Castle", Length 0.75, 60.0 m 4e7 kg, "castle fortress keep citadel";
    Tower = "tower" "Tower", Height 0.38, 330.0 m 1e7 kg, "tower";
    Skyscraper = "skyscraper" "Skyscraper", Height 0.2, 443.0 m 3.3e8 kg, "skyscraper building";
    Bridge = "bridge" "Bridge", Length 0.085, 2700.0 m 8e8 kg, "bridge";
    City = "city" "City", Length 0.16, 3000.0 m 5e10 kg, "city town metropolis";
    Mountain = "mountain" "Mountain", Height 2.1, 8800.0 m 2e15 kg, "mountain mount peak";
    Volcano = "volcano" "Volcano", Length 0.2, 2e4 m 1e15 kg, "volcano";
    Land = "land" "Land", Length 0.1, 3600.0 m 3.5e12 kg, "land hill mesa plateau";
    Island = "island" "Island", Length 0.7, 5e5 m 1.4e17 kg, "island";
    Isle = "isle" "Long island", Length 0.3, 2.35e5 m 1e16 kg, "isle";
    Continent = "continent" "Continent", Length 0.92, 4e6 m 7e20 kg, "continent";
    Meteor = "meteor" "Meteor", Length 0.8, 2.7e4 m 1.1e16 kg, "meteor asteroid comet boulder";
    Moon = "moon" "Moon", Length 1.0, 3.475e6 m 7.3e22 kg, "moon";
    Globe = "globe" "Globe", Length 1.0, 6.779e6 m 6.4e23 kg, "globe sphere orb";
    Planet = "planet" "Planet", Length 1.0, 1.2742e7 m 6e24 kg, "planet world";
    GasGiant = "gas-giant" "Gas giant", Length 1.0, 1.3982e8 m 1.9e27 kg, "";
    Ringed = "ringed" "Ringed planet", Height 2.3, 1.1646e8 m 5.7e26 kg, "";
    Star = "star" "Star", Length 1.0, 2.15e8 m 2.4e29 kg, "sun";
}

"""The topics that Uptake knows without a schema."""

from uptake.schema import Topic

EVERYDAY = (
    Topic("Acquaintance", "friends, neighbours and people we know; gossip, boyfriends and girlfriends"),
    Topic("AnimalAndPlant", "pets, dogs, cats and other animals; gardens, flowers and plants"),
    Topic("Car", "cars, trucks and driving"),
    Topic("Clothing", "clothes, shoes and accessories; what to wear"),
    Topic("ComputerAndInternet", "computers, software, websites, email and social media"),
    Topic("DateAndTime", "schedules, appointments, days of the week and times"),
    Topic("Education", "school, college, teachers, exams and homework"),
    Topic("Family", "parents, children, brothers, sisters and other relatives"),
    Topic("Finance", "money, prices, bills, budgets and banks"),
    Topic("FoodAndDrink", "food, drink, cooking and restaurants"),
    Topic("Health", "illness, pain, doctors and medical treatment"),
    Topic("Housing", "houses, flats, rooms, furniture and housework"),
    Topic("Language", "languages, words, accents and spelling"),
    Topic("Location", "places, streets, towns and directions"),
    Topic("MovieAndTV", "films and television programmes"),
    Topic("Music", "songs, bands, concerts and instruments"),
    Topic("Personal", "my own character, mood and feelings"),
    Topic("Politics", "elections, government, parties and politicians"),
    Topic("Religion", "God, faith, church and religious practice"),
    Topic("Sport", "sports, games, teams, training and fitness"),
    Topic("Technology", "phones, cameras, gadgets and electronic devices"),
    Topic("Travel", "trips, holidays, hotels, flights, trains and buses"),
    Topic("Work", "jobs, the workplace, bosses and colleagues"),
)

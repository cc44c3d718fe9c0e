"""Serves a Django admin with 100 users, with the first of them signed in. Usage: table.py PORT"""

import secrets
import sys

import django
from django.conf import settings
from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.urls import path

USERS = 100


def sign_in(get_response):
    """Middleware that spares the recording a login."""

    def handle(request):
        request.user = get_user_model().objects.get(is_superuser=True)
        return get_response(request)

    return handle


settings.configure(
    DEBUG=True,
    SECRET_KEY=secrets.token_hex(),
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "users.sqlite3"}},
    INSTALLED_APPS=[
        f"django.contrib.{app}"
        for app in ("admin", "auth", "contenttypes", "sessions", "messages", "staticfiles")
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        f"{__name__}.sign_in",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ]
            },
        }
    ],
)
django.setup()
urlpatterns = [path("admin/", admin.site.urls)]

call_command("migrate", verbosity=0)
for number in range(USERS):
    get_user_model().objects.create(
        username=f"user{number:03}",
        email=f"user{number:03}@example.test",
        first_name=f"First{number}",
        last_name=f"Last{number}",
        is_staff=number % 10 == 0,
        is_superuser=number == 0,
    )
call_command("runserver", f"127.0.0.1:{sys.argv[1]}", use_reloader=False)

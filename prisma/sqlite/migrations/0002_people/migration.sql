-- AlterTable
ALTER TABLE "Person" ADD COLUMN "preferredAt" DATETIME;

-- CreateTable
CREATE TABLE "Membership" (
    "guildId" TEXT NOT NULL,
    "personKey" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "personKey"),
    CONSTRAINT "Membership_personKey_fkey" FOREIGN KEY ("personKey") REFERENCES "Person" ("key") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ForwardedRequest" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "channelId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "request" TEXT NOT NULL,
    "retryAt" DATETIME,
    CONSTRAINT "ForwardedRequest_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table" ("channelId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Membership_personKey_idx" ON "Membership"("personKey");

-- CreateIndex
CREATE INDEX "ForwardedRequest_channelId_idx" ON "ForwardedRequest"("channelId");

-- Errands become forwarded requests, of save version 1.
INSERT INTO "ForwardedRequest" ("channelId", "version", "request", "retryAt")
SELECT "channelId", 1, "request", "retryAt" FROM "Errand" ORDER BY "id";
DROP TABLE "Errand";

-- Two kinds of post are renamed.
UPDATE "Post" SET "key" = 'choices' || substr("key", 8) WHERE "key" LIKE 'council:%';
UPDATE "Post" SET "key" = 'abandon-campaign' || substr("key", 8) WHERE "key" LIKE 'disband:%';

-- People who were stored by a refused command.
DELETE FROM "Person" WHERE "preferences" = '{}'
  AND NOT EXISTS (SELECT 1 FROM "Name" WHERE "personKey" = "Person"."key")
  AND NOT EXISTS (SELECT 1 FROM "Result" WHERE "personKey" = "Person"."key");

-- The logs of tutorials that were replaced before their end. Only a tutorial's set-up has no facts.
DELETE FROM "Turn" WHERE "gameId" IN (
  SELECT "gameId" FROM "Turn" AS "setUp" JOIN "Table" USING ("channelId")
  WHERE "number" = 0 AND instr("record", '"facts":[]') > 0 AND instr("state", '"id":"' || "gameId" || '"') = 0
    AND NOT EXISTS (SELECT 1 FROM "Game" WHERE "id" = "setUp"."gameId")
);

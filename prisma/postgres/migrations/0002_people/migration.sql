-- DropForeignKey
ALTER TABLE "Errand" DROP CONSTRAINT "Errand_channelId_fkey";

-- AlterTable
ALTER TABLE "Person" ADD COLUMN     "preferredAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "Membership" (
    "guildId" TEXT NOT NULL,
    "personKey" TEXT NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("guildId","personKey")
);

-- CreateTable
CREATE TABLE "ForwardedRequest" (
    "id" SERIAL NOT NULL,
    "channelId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "request" TEXT NOT NULL,
    "retryAt" TIMESTAMP(3),

    CONSTRAINT "ForwardedRequest_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Membership_personKey_idx" ON "Membership"("personKey");

-- CreateIndex
CREATE INDEX "ForwardedRequest_channelId_idx" ON "ForwardedRequest"("channelId");

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_personKey_fkey" FOREIGN KEY ("personKey") REFERENCES "Person"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ForwardedRequest" ADD CONSTRAINT "ForwardedRequest_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table"("channelId") ON DELETE CASCADE ON UPDATE CASCADE;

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
  WHERE "number" = 0 AND strpos("record", '"facts":[]') > 0 AND strpos("state", '"id":"' || "gameId" || '"') = 0
    AND NOT EXISTS (SELECT 1 FROM "Game" WHERE "id" = "setUp"."gameId")
);

-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "hasSeats" BOOLEAN NOT NULL DEFAULT false;

-- Too many is harmless: a table is read before its seats are offered, and its next write corrects it.
UPDATE "Table" SET "hasSeats" = "isOpen";

-- CreateTable
CREATE TABLE "Server" (
    "guildId" TEXT NOT NULL,
    "setup" TEXT NOT NULL DEFAULT '{}',
    "welcomedAt" TIMESTAMP(3),
    "rolePings" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Server_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Week" (
    "guildId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "seed" TEXT NOT NULL,
    "par" TEXT,
    "isClosed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Week_pkey" PRIMARY KEY ("guildId","number")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "gameId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "channelId" TEXT NOT NULL,
    "players" INTEGER NOT NULL,
    "score" TEXT,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "guildId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "personKey" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("guildId","number","personKey")
);

-- CreateIndex
CREATE INDEX "Week_isClosed_idx" ON "Week"("isClosed");

-- CreateIndex
CREATE INDEX "Attempt_guildId_number_idx" ON "Attempt"("guildId", "number");

-- CreateIndex
CREATE INDEX "Entrant_personKey_idx" ON "Entrant"("personKey");

-- CreateIndex
CREATE INDEX "Entrant_gameId_idx" ON "Entrant"("gameId");

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_guildId_number_fkey" FOREIGN KEY ("guildId", "number") REFERENCES "Week"("guildId", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_personKey_fkey" FOREIGN KEY ("personKey") REFERENCES "Person"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Attempt"("gameId") ON DELETE CASCADE ON UPDATE CASCADE;

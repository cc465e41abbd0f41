-- CreateTable
CREATE TABLE "Table" (
    "channelId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "revision" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "handled" TEXT NOT NULL,
    "isOpen" BOOLEAN NOT NULL,
    "dueAt" DATETIME,
    "hasJobs" BOOLEAN NOT NULL,
    "hasVotes" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "endedAt" DATETIME NOT NULL,
    "version" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    CONSTRAINT "Game_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table" ("channelId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Turn" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "channelId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "record" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Turn_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table" ("channelId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Result" (
    "gameId" TEXT NOT NULL,
    "personKey" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "endedAt" DATETIME NOT NULL,
    "level" TEXT NOT NULL,
    "roles" TEXT NOT NULL,
    "isWin" BOOLEAN NOT NULL,
    "points" INTEGER NOT NULL,
    "isAssisted" BOOLEAN NOT NULL,

    PRIMARY KEY ("gameId", "personKey"),
    CONSTRAINT "Result_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Result_personKey_fkey" FOREIGN KEY ("personKey") REFERENCES "Person" ("key") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Person" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "preferences" TEXT NOT NULL DEFAULT '{}',
    "activeAt" DATETIME
);

-- CreateTable
CREATE TABLE "Name" (
    "channelId" TEXT NOT NULL,
    "personKey" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("channelId", "personKey"),
    CONSTRAINT "Name_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table" ("channelId") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Name_personKey_fkey" FOREIGN KEY ("personKey") REFERENCES "Person" ("key") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Post" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "channelId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "isDirty" BOOLEAN NOT NULL,
    "revision" INTEGER NOT NULL,
    "messageId" TEXT,
    "nonce" TEXT,
    "triedAt" DATETIME,
    "triedText" TEXT,
    "shownText" TEXT,
    "shownPicture" TEXT,
    CONSTRAINT "Post_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table" ("channelId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Errand" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "channelId" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "retryAt" DATETIME,
    CONSTRAINT "Errand_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table" ("channelId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Departure" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Lease" (
    "shard" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "owner" TEXT NOT NULL,
    "beatAt" DATETIME,

    PRIMARY KEY ("shard", "shardCount")
);

-- CreateTable
CREATE TABLE "Outage" (
    "shard" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "from" DATETIME NOT NULL,
    "to" DATETIME NOT NULL,

    PRIMARY KEY ("shard", "shardCount", "from")
);

-- CreateIndex
CREATE INDEX "Table_dueAt_shardKey_idx" ON "Table"("dueAt", "shardKey");

-- CreateIndex
CREATE INDEX "Table_hasJobs_shardKey_idx" ON "Table"("hasJobs", "shardKey");

-- CreateIndex
CREATE INDEX "Table_hasVotes_shardKey_idx" ON "Table"("hasVotes", "shardKey");

-- CreateIndex
CREATE INDEX "Table_guildId_shardKey_idx" ON "Table"("guildId", "shardKey");

-- CreateIndex
CREATE INDEX "Game_channelId_endedAt_idx" ON "Game"("channelId", "endedAt");

-- CreateIndex
CREATE INDEX "Turn_channelId_idx" ON "Turn"("channelId");

-- CreateIndex
CREATE INDEX "Result_personKey_idx" ON "Result"("personKey");

-- CreateIndex
CREATE INDEX "Result_guildId_idx" ON "Result"("guildId");

-- CreateIndex
CREATE UNIQUE INDEX "Person_userId_key" ON "Person"("userId");

-- CreateIndex
CREATE INDEX "Name_personKey_idx" ON "Name"("personKey");

-- CreateIndex
CREATE INDEX "Post_isDirty_idx" ON "Post"("isDirty");

-- CreateIndex
CREATE INDEX "Post_messageId_idx" ON "Post"("messageId");

-- CreateIndex
CREATE UNIQUE INDEX "Post_channelId_key_key" ON "Post"("channelId", "key");

-- CreateIndex
CREATE INDEX "Errand_channelId_idx" ON "Errand"("channelId");

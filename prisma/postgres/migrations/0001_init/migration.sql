-- CreateTable
CREATE TABLE "Table" (
    "channelId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "revision" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "handled" TEXT NOT NULL,
    "isOpen" BOOLEAN NOT NULL,
    "dueAt" TIMESTAMP(3),
    "hasJobs" BOOLEAN NOT NULL,
    "hasVotes" BOOLEAN NOT NULL,

    CONSTRAINT "Table_pkey" PRIMARY KEY ("channelId")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "version" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Turn" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "channelId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "record" TEXT NOT NULL,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Result" (
    "gameId" TEXT NOT NULL,
    "personKey" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,
    "level" TEXT NOT NULL,
    "roles" TEXT NOT NULL,
    "isWin" BOOLEAN NOT NULL,
    "points" INTEGER NOT NULL,
    "isAssisted" BOOLEAN NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("gameId","personKey")
);

-- CreateTable
CREATE TABLE "Person" (
    "key" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "preferences" TEXT NOT NULL DEFAULT '{}',
    "activeAt" TIMESTAMP(3),

    CONSTRAINT "Person_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Name" (
    "channelId" TEXT NOT NULL,
    "personKey" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Name_pkey" PRIMARY KEY ("channelId","personKey")
);

-- CreateTable
CREATE TABLE "Post" (
    "id" SERIAL NOT NULL,
    "channelId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "isDirty" BOOLEAN NOT NULL,
    "revision" INTEGER NOT NULL,
    "messageId" TEXT,
    "nonce" TEXT,
    "triedAt" TIMESTAMP(3),
    "triedText" TEXT,
    "shownText" TEXT,
    "shownPicture" TEXT,

    CONSTRAINT "Post_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Errand" (
    "id" SERIAL NOT NULL,
    "channelId" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "retryAt" TIMESTAMP(3),

    CONSTRAINT "Errand_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Departure" (
    "guildId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Departure_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Lease" (
    "shard" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "owner" TEXT NOT NULL,
    "beatAt" TIMESTAMP(3),

    CONSTRAINT "Lease_pkey" PRIMARY KEY ("shard","shardCount")
);

-- CreateTable
CREATE TABLE "Outage" (
    "shard" INTEGER NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "from" TIMESTAMP(3) NOT NULL,
    "to" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Outage_pkey" PRIMARY KEY ("shard","shardCount","from")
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

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table"("channelId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table"("channelId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_personKey_fkey" FOREIGN KEY ("personKey") REFERENCES "Person"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Name" ADD CONSTRAINT "Name_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table"("channelId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Name" ADD CONSTRAINT "Name_personKey_fkey" FOREIGN KEY ("personKey") REFERENCES "Person"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table"("channelId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Errand" ADD CONSTRAINT "Errand_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Table"("channelId") ON DELETE CASCADE ON UPDATE CASCADE;
